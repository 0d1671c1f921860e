#include "lexicade/core/text.hpp"
#include "lexicade/store/named_lists.hpp"

#include "support/check.hpp"
#include "support/process.hpp"
#include "support/users.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <list>

// Named lists and a class, through the real program.
namespace lexicade::test {
namespace {

constexpr uid_t teacher = first_user;

/// A shared scores folder, and a copy of the program that every user may run.
class School {
public:
    School() {
        REQUIRE(chmod(root_.path("").c_str(), 0755) == 0);
        std::filesystem::copy(LEXICADE_PROGRAM, root_.path("lexicade"));
        std::filesystem::copy(LEXICADE_SOURCE "/words", root_.path("words"),
                              std::filesystem::copy_options::recursive);
        for (const auto& file : std::filesystem::recursive_directory_iterator(root_.path("")))
            REQUIRE(chmod(file.path().c_str(), 0755) == 0);
        make_folder("scores", 0, 03770);
    }

    Launch launch_as(uid_t user, std::vector<std::string> words) const {
        const auto home = make_folder("home" + std::to_string(user), user, 0700);
        words.insert(words.begin(), root_.path("lexicade"));
        return root_.launch(std::move(words))
            .with("HOME", home)
            .with("USER", "pupil" + std::to_string(user - teacher))
            .with("LEXICADE_SCORES", scores(""))
            .after([user] {
                umask(077);
                if (!become_user(user))
                    _exit(97);
            });
    }

    std::string write_list(const std::string& text) const {
        auto path = root_.write("week12.csv", text);
        REQUIRE(chmod(path.c_str(), 0644) == 0);
        return path;
    }

    Output add_list(uid_t user, const std::string& text) const {
        return run(launch_as(user, {"lists", "add", write_list(text), "--class"}));
    }

    std::string scores(const std::string& name) const { return root_.path("scores/" + name); }

private:
    std::string make_folder(const std::string& name, uid_t owner, mode_t mode) const {
        auto path = root_.path(name);
        mkdir(path.c_str(), mode);
        REQUIRE(chown(path.c_str(), owner, class_group) == 0);
        REQUIRE(chmod(path.c_str(), mode) == 0);
        return path;
    }

    Sandbox root_;
};

} // namespace

TEST_CASE("a named list keeps its table and progress through an update, and a removal") {
    const Sandbox home;
    const auto lexicade = [&](std::vector<std::string> words, const std::string& input = "") {
        return run(home.lexicade(std::move(words)), input);
    };
    const auto file = home.write("Week 12.csv", "to get;recieve\n");
    CHECK_SAYS(lexicade({"lists", "add", file, "--columns", "2,1"}).out, "Added Week 12");
    lexicade({"vocab", "--list", "week 12"}, "z\nx\nrecieve\nAl\n");

    home.write(file, "word,meaning\nreceive,to get\nowl,a night bird\n");
    CHECK_SAYS(lexicade({"lists", "add", file}).out, "Updated Week 12");
    CHECK(lexicade({"words", "--missed"}).out == "receive\tto get\n");
    CHECK_SAYS(lexicade({"lists", "--plain"}).out, "Week 12 (own): 2 words, 0 known, 1 being");
    CHECK_SAYS(lexicade({"scores", "--plain"}).out, "Week 12:\nNumber 1 is Al");

    CHECK(lexicade({"lists", "remove", "WEEK 12"}).status == 0);
    CHECK(lexicade({"learn", "--list", "Week 12"}).status == 1);
    CHECK(lexicade({"words", "--missed"}).out == "");
    lexicade({"lists", "add", file, "week 12"});
    CHECK_SAYS(lexicade({"lists", "--plain"}).out, "1 being learnt");
    CHECK_SAYS(lexicade({"vocab", "--list", "Week 12"}).out, "Record: Al");
}

TEST_CASE("a list's name is text, never a path, and never a shipped list's") {
    const Sandbox home;
    const auto file = home.write("list", "cake\tbaked\n");
    for (const std::string name : {"../../up", "%s =1", "李雷", "a-test", ".", "a b", "a-b"}) {
        CAPTURE(name);
        CHECK_SAYS(run(home.lexicade({"lists", "add", file, name})).out, "Added");
        run(home.lexicade({"vocab", "--list", name}), "cake\n");
        CHECK_SAYS('\n' + run(home.lexicade({"scores", "--plain"})).out, '\n' + name + ":\n");
    }
    CHECK(std::distance(std::filesystem::directory_iterator(home.data("lists")), {}) == 7);
    CHECK(run(home.lexicade({"lists", "add", file, "Expert"})).status == 2);
    CHECK(run(home.lexicade({"lists", "add", file, std::string(41, 'x')})).status == 2);
    CHECK(slug_of("week12") == "week12");
    CHECK(slug_of("Week 12") == "week-12--08d8e15b");
}

TEST_CASE("a bare word borrows a shipped clue in play, and a reversed list is one of its own") {
    const Sandbox home;
    const auto spelling = home.write("spelling", "Abolish\n");
    CHECK_SAYS(run(home.lexicade({"vocab", "--words", spelling})).out, "an official end");
    CHECK(run(home.lexicade({"words", spelling})).out == "Abolish\n");

    const auto french = home.write("french", "chat\tcat\n");
    CHECK_SAYS(run(home.lexicade({"vocab", "--words", french, "--reverse"}), "cat\n").out,
               "\nchat\nMarks 0");
    CHECK_SAYS(run(home.lexicade({"scores", "--plain"})).out, "french, reversed:");
    CHECK_SAYS(run(home.lexicade({"vocab", "--words", french})).out, "No record yet");
}

TEST_CASE("a lesson reads its file again with the options that it was given") {
    const Sandbox home;
    const auto file = home.write("list", "cat;chat\n\xD3\xCF\xD7\xC1;hibou\n");
    run(home.lexicade({"learn", "--words", file, "--columns", "2,1", "--encoding", "KOI8-R"}),
        "chat\n");
    CHECK_SAYS(run(home.lexicade({"learn"})).out, "\nсова\nDue");

    const auto notes = home.write("notes", "cat;chat\nsee page two\nowl;hibou\n");
    run(home.lexicade({"learn", "--words", notes, "--need-meaning"}), "cat\n");
    CHECK_SAYS(run(home.lexicade({"learn"})).out, "\nhibou\nDue");
}

TEST_CASE("a missed sentence comes back from the history") {
    const Sandbox home;
    const std::string entry = "Wie komme ich von hier am besten zum Bahnhof?\t"
                              "How do I best get to the station from here?\n";
    run(home.lexicade({"vocab", "--words", home.write("phrases", entry)}), "flip\n");
    CHECK(run(home.lexicade({"words", "--missed"})).out == entry);
}

TEST_CASE("a teacher's week: thirty pupils at once, a correction, and the report (needs root)" *
          doctest::skip(!may_change_user())) {
    const School school;
    CHECK(school.add_list(teacher, "recieve,to get\n").err == "");
    std::list<Process> tests;
    for (uid_t pupil = teacher + 1; pupil <= teacher + 30; ++pupil)
        tests.emplace_back(school.launch_as(pupil, {"vocab", "--list", "week12", "--test"}));
    for (auto& test : tests)
        REQUIRE(test.says("your teacher will see"));
    int pupils = 0;
    for (auto& test : tests)
        test.send(++pupils % 3 == 0 ? "recieve\n\n" : "obtain\n");
    for (auto& test : tests)
        CHECK(test.finish().err == "");

    CHECK_SAYS(school.add_list(teacher, "receive,to get\n").out, "Updated week12");
    run(school.launch_as(teacher + 1, {"vocab", "--list", "week12"}), "receive\n");
    run(school.launch_as(teacher + 2, {"learn", "--list", "week12"}), "receive\n");
    const auto report = run(school.launch_as(teacher, {"report", "week12", "--tsv"}));
    CHECK(report.err == "");
    CHECK(std::ranges::count(report.out, '\n') == 31);
    CHECK_SAYS(report.out,
               "name\tgames\tfirst\tbest\tmissed\ttest\tof\npupil1\t2\t0\t1\trecieve\t0\t1\n");
    CHECK_SAYS(report.out, "\npupil2\t1\t0\t0\trecieve\t0\t1\n");
    CHECK_SAYS(report.out, "\npupil3\t1\t1\t1\t\t1\t1\n");
    CHECK_SAYS(run(school.launch_as(teacher, {"report", "week12", "--plain"})).out,
               "20 pupils missed recieve.");

    const uid_t pupil = teacher + 1;
    CHECK_SAYS(run(school.launch_as(pupil, {"report", "week12"})).err, "Permission denied");
    CHECK(school.add_list(pupil, "easy,easy\n").status == 1);
    CHECK(run(school.launch_as(pupil, {"lists", "remove", "week12", "--class"})).status == 1);
    Child by_hand([&] {
        const auto folder = school.scores("class-week12");
        return become_user(pupil) && open((folder + "/results.tsv").c_str(), O_RDONLY) < 0 &&
                       open((folder + "/words.tsv").c_str(), O_WRONLY) < 0 &&
                       unlink((folder + "/words.tsv").c_str()) != 0 &&
                       rename(folder.c_str(), school.scores("moved").c_str()) != 0
                   ? 0
                   : 1;
    });
    CHECK(by_hand.wait() == 0);
}

TEST_CASE("a folder made inside a shared one serves the next user too (needs root)" *
          doctest::skip(!may_change_user())) {
    const School school;
    const auto folder = "--scores=" + school.scores("year 8/spring");
    const auto list = school.write_list("cake,baked\n");
    for (const uid_t pupil : {teacher + 1, teacher + 2})
        CHECK(run(school.launch_as(pupil, {"vocab", "--words", list, folder}), "cake\n").err == "");
    const auto scores = run(school.launch_as(teacher, {"scores", folder})).out;
    CHECK_SAYS(scores, "pupil1");
    CHECK_SAYS(scores, "pupil2");
}

TEST_CASE("a pupil's name stays text in the mark book, and a game that is left is counted") {
    const Sandbox home;
    run(home.lexicade({"lists", "add", home.write("l", "cake\tbaked\n"), "--class"}));
    CHECK_SAYS(run(home.lexicade({"report", "l"})).out, "Nobody has played");
    run(home.lexicade({"vocab", "--list", "l", "--name", "=1+1"}));
    CHECK(run(home.lexicade({"report", "l", "--tsv"})).out.ends_with("\n'=1+1\t1\t\t\t\t\t\n"));
    run(home.lexicade({"vocab", "--list", "l", "--reverse"}), "flip\n");
    CHECK_SAYS(run(home.lexicade({"report", "l", "--plain"})).out, "1 pupil missed cake.");
    CHECK(run(home.lexicade({"report", "other"})).status == 1);
}

} // namespace lexicade::test
