#include "lexicade/store/class_results.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <utime.h>

// A teacher's report, through the real program.
namespace lexicade::test {
namespace {

/// A class with a list of three words.
class Classroom {
public:
    Classroom() { add_list("otter\tswims\ncandid\tfrank\nfrugal\tthrifty\n"); }

    void add_list(const std::string& text) const {
        REQUIRE(
            run(home_.lexicade({"lists", "add", home_.write("l", text), "l", "--class"})).status ==
            0);
    }

    void date_list(Date date) const {
        const auto time = std::chrono::system_clock::to_time_t(date);
        const utimbuf times{time, time};
        REQUIRE(utime(home_.data("scores/class-l/words.tsv").c_str(), &times) == 0);
    }

    /// Answers that many words rightly, types the rest, and leaves.
    void play(const std::string& login, std::vector<std::string> options, int right,
              const std::string& rest = "") const {
        const std::map<std::string, std::string> answers{
            {"swims", "otter"}, {"frank", "candid"}, {"thrifty", "frugal"},
            {"otter", "swims"}, {"candid", "frank"}, {"frugal", "thrifty"}};
        options.insert(options.begin(), {"vocab", "--list", "l"});
        Process game(home_.lexicade(std::move(options)).with("USER", login));
        for (int word = 0; word < right; ++word) {
            const auto told = game.read_to_prompt();
            for (const auto& answer : answers)
                if (contains(told, '\n' + answer.first + '\n'))
                    game.send(answer.second + '\n');
        }
        game.send(rest);
        CHECK(game.finish().err == "");
    }

    void write_results(const std::string& lines) const {
        home_.write(home_.data("scores/class-l/results.tsv"), lines);
    }
    std::string results() const { return read_file(home_.data("scores/class-l/results.tsv")); }

    Output lexicade(std::vector<std::string> words) const {
        return run(home_.lexicade(std::move(words)));
    }

    /// Without the header.
    std::string rows() const {
        const auto report = lexicade({"report", "l", "--tsv"});
        CHECK(report.err == "");
        CHECK(report.out.starts_with("name\tgames\tfirst\tbest\tmissed\ttest\tof\n"));
        return report.out.substr(report.out.find('\n') + 1);
    }
    std::string told() const { return lexicade({"report", "l", "--plain"}).out; }

private:
    Sandbox home_;
};

} // namespace

TEST_CASE("report: the first test's mark stands beside the games, out of all its questions") {
    const Classroom room;
    room.play("al", {}, 3);
    CHECK(room.rows() == "al\t1\t3\t3\t\t\t\n");
    CHECK_SAYS(room.told(), "al: 1 game, 3 marks at first try, best 3. No test.\n");
    room.play("al", {"--test"}, 1);
    room.play("al", {"--test"}, 3);
    room.add_list("otter\tswims\ncandid\tfrank\nfrugal\tthrifty\nowl\thoots\n");
    CHECK(room.rows() == "al\t3\t3\t3\t\t1\t3\n");
    CHECK_SAYS(room.told(), "al: 3 games, 3 marks at first try, best 3. Test: 1 of 3.\n");
    CHECK_SAYS(room.lexicade({"report", "l"}).out, "1 of 3");
}

TEST_CASE("report: a test that was dictated says so") {
    const Classroom room;
    room.play("al", {"--test"}, 2);
    auto results = parse_results(room.results());
    results.games.at(0).result.dictated = true;
    const Sandbox folder;
    append_result(folder.write("results", ""), results.games.at(0));
    room.write_results(read_file(folder.path("results")));
    CHECK_SAYS(room.told(), "Test: 2 of 3, dictated.\n");
}

TEST_CASE("report: what was opened and left is no try, but a pass is an answer") {
    const Classroom room;
    room.play("al", {"--test"}, 0);
    room.play("al", {}, 0);
    CHECK(room.rows() == "al\t2\t\t\t\t\t\n");
    CHECK_SAYS(room.told(), "al: 2 games, no marks.\n");
    room.play("al", {"--test"}, 2);
    CHECK(room.rows() == "al\t3\t2\t2\t\t2\t3\n");

    room.play("bo", {"--test"}, 0, "flip\n");
    room.play("bo", {"--test"}, 3);
    CHECK_SAYS(room.told(), "bo: 2 games, 0 marks at first try, best 3. Test: 0 of 3.\n");
}

TEST_CASE("report: marks on the reversed list stand apart") {
    const Classroom room;
    room.play("al", {"--test", "--reverse"}, 3);
    CHECK(room.rows() == "al\t1\t\t\t\t\t\n");
    room.play("al", {"--test"}, 1);
    CHECK(room.rows() == "al\t2\t1\t1\t\t1\t3\n");
    CHECK_SAYS(room.told(), "l, reversed:\nal: 3 marks at first try, best 3. Test: 3 of 3.\n");
    // Release 2.0 needs the first three fields and the date where they are.
    CHECK_SAYS(room.results(), "\nal\ttest\t3\tof=3\treversed=yes\tright=");
}

TEST_CASE("report: logins that start alike stay apart, though a score table cuts them") {
    const Classroom room;
    const std::string start = "alexandra.richardson";
    room.play(start, {"--test"}, 1);
    room.play(start + "1", {"--test"}, 2);
    room.play(start + "2", {"--test"}, 3);
    CHECK(room.rows() == start + "\t1\t1\t1\t\t1\t3\n" + start + "1\t1\t2\t2\t\t2\t3\n" + start +
                             "2\t1\t3\t3\t\t3\t3\n");
    CHECK_SAYS(room.lexicade({"scores", "--tsv"}).out, '\t' + start + "\t3\t");
}

TEST_CASE("report: a test that release 2.0 recorded is out of what the list then had") {
    const Classroom room;
    room.write_results("Al\ttest\t0\t2027-03-01\n"
                       "Al\ttest\t1\tright=otter\t2027-03-01\n"
                       "Bo\ttest\t1\tright=otter\tmissed=candid\t2027-03-01\n"
                       "Cy\ttest\t1\tright=otter\t2027-03-08\n");
    room.date_list(usual_date - std::chrono::days(4));
    CHECK(room.rows() == "Al\t2\t1\t1\t\t1\t3\nBo\t1\t1\t1\tcandid\t1\t3\nCy\t1\t1\t1\t\t1\t3\n");
    room.date_list(usual_date + std::chrono::days(2));
    CHECK(room.rows() == "Al\t2\t1\t1\t\t1\t2\nBo\t1\t1\t1\tcandid\t1\t2\nCy\t1\t1\t1\t\t1\t3\n");
    room.lexicade({"lists", "remove", "l", "--class"});
    CHECK(room.rows() == "Al\t2\t1\t1\t\t1\t2\nBo\t1\t1\t1\tcandid\t1\t2\nCy\t1\t1\t1\t\t1\t1\n");
}

} // namespace lexicade::test
