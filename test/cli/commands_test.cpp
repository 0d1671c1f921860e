#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace lexicade::test {
namespace {

Output command(const Sandbox& home, std::string_view words, const std::string& input = "") {
    std::vector<std::string> arguments;
    for (const auto word : split(words, ' '))
        arguments.push_back(word.starts_with('~') ? home.path(std::string(word.substr(2)))
                                                  : std::string(word));
    return run(home.lexicade(arguments), input);
}

} // namespace

TEST_CASE("a wrong command line gets status 2 and a message that names the fault") {
    const Sandbox home;
    const std::map<std::string, std::string> faults{
        {"hangman", "'hangman'"},
        {"--frob", "--frob"},
        {"--see 1", "--see"},
        {"vocab stray", "'stray'"},
        {"vocab --level 4", "'4'"},
        {"vocab --level", "--level"},
        {"vocab --words --help", "--words"},
        {"vocab --level 1 --level 2", "--level"},
        {"vocab --level 1 --words x", "--words"},
        {"vocab --classic", "--classic"},
        {"duel --against dog", "'dog'"},
        {"--seed -1", "'-1'"},
        {"--seed 18446744073709551616", "--seed"},
        {"--name 123456789012345678901", "20 characters"},
        {"cougars --length 8", "'8'"},
        {"cougars --classic --length 5", "--classic"},
        {"cougars --daily 2027-02-30", "'2027-02-30'"},
        {"scores --seed 1", "--seed"},
        {"forget", "WORD"},
        {"learn --level 1 --list expert", "--list"},
        {"vocab --test", "--level"},
        {"learn --reverse", "--reverse"},
        {"vocab --level 1 --header", "--header"},
        {"words x --header --no-header", "--no-header"},
        {"words x --columns 1,,2", "--columns"},
        {"lists rename a b", "'rename a b'"},
        {"report", "NAME"},
        {"words", "FILE"},
        {"words a b", "'b'"},
        {"solve acre", "'acre'"},
        {"solve acre=3,2", "'acre=3,2'"},
        {"solve acre=1,2 horse=0,0", "'horse=0,0'"},
        {"solve --all acre=1,2", "'acre=1,2'"},
        {"\x1b[2J%s", "'%s'"}};
    for (const auto& fault : faults) {
        CAPTURE(fault.first);
        const auto result = command(home, fault.first);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK(result.err.starts_with("lexicade: "));
        CHECK_SAYS(result.err, fault.second);
    }
}

TEST_CASE("any other failure gets status 1 and its cause") {
    const Sandbox home;
    home.write("empty", "");
    home.write("long", "banana\n");
    home.write("newer/expert.tsv", "# lexicade scores 2\n");
    const std::map<std::string, std::string> failures{
        {"vocab --words ~/absent", "absent"},
        {"words ~/empty", "empty"},
        {"cougars --words ~/long", "no word has 4 letters"},
        {"scores --scores ~/newer", "newer Lexicade"},
        {"solve --secret zzzz", "not one of the secrets"},
        {"solve acre=1,2 cake=4,0 lake=0,0 make=0,0", "lake=0,0 cannot hold"}};
    for (const auto& failure : failures) {
        const auto result = command(home, failure.first);
        CHECK(result.status == 1);
        CHECK_SAYS(result.err, failure.second);
    }
}

TEST_CASE("output to a full disk gets status 1 (needs /dev/full)" *
          doctest::skip(access("/dev/full", W_OK) != 0)) {
    const Sandbox home;
    const auto to_full_disk = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
    CHECK(run(home.lexicade({"words", "--level", "1"}).after(to_full_disk)).status == 1);
    CHECK(run(home.lexicade({"cougars"}).after(to_full_disk)).status == 1);
}

TEST_CASE("the version is printed, and the menu's options may come before a command") {
    const Sandbox home;
    CHECK(command(home, "--version").out == "lexicade " LEXICADE_VERSION "\n");
    CHECK(command(home, "--version vocab").out == "lexicade " LEXICADE_VERSION "\n");
    CHECK_SAYS(command(home, "--help cougars").out, "Usage: lexicade cougars");
    CHECK_SAYS(command(home, "--seed 5 --plain --name=vocab cougars --length 6").out, "6 letters");
    CHECK_SAYS(command(home, "cougars --daily --name -1+2").out, "The daily word of");
}

TEST_CASE("scores live in --scores, else LEXICADE_SCORES, else the data folder") {
    const Sandbox home;
    for (const std::string folder : {"flag", "variable", "xdg/lexicade/scores"})
        home.write(folder + "/beginner.tsv", "3\t1500\t" + folder + "\t2027-01-01\n");
    home.write(home.data("scores/beginner.tsv"), "3\t1500\t'=home\t2027-01-01\n");
    const auto tsv = home.lexicade({"scores", "--tsv"});
    CHECK(run(tsv.with("XDG_DATA_HOME", "relative")).out ==
          "table\trank\tname\tmarks\tseconds\tdate\nbeginner\t1\t'=home\t3\t1.500\t2027-01-01\n");
    auto launch = tsv.with("XDG_DATA_HOME", home.path("xdg"));
    CHECK_SAYS(run(launch).out, "xdg");
    launch = launch.with("LEXICADE_SCORES", home.path("variable"));
    CHECK_SAYS(run(launch).out, "variable");
    launch.words.push_back("--scores=" + home.path("flag"));
    CHECK_SAYS(run(launch).out, "flag");
    CHECK_SAYS(command(home, "scores").out, "1  =home      3  1.5s  2027-01-01");
}

TEST_CASE("words prints a list that --words reads back") {
    const Sandbox home;
    for (const char* source : {"--level 1", "--level average", "--level 3", "--length 5"}) {
        const auto printed = command(home, std::string("words ") + source).out;
        home.write("copy", printed);
        const auto again = command(home, "words ~/copy");
        CHECK(printed.size() > 5000);
        CHECK((again.out == printed));
        CHECK(std::ranges::count(again.err, '\n') == 1);
        CHECK_SAYS(again.err, " words, ");
    }
}

TEST_CASE("skipped lines are reported, the first ten and then a count") {
    const Sandbox home;
    std::string list = "cake\nbread\n";
    for (int line = 0; line < 12; ++line)
        list += "cake\n";
    home.write("list", list);
    const auto words = command(home, "words ~/list");
    CHECK(words.out == "cake\nbread\n");
    CHECK_SAYS(words.err, "list:12: ");
    CHECK_LACKS(words.err, "list:13: ");
    CHECK_SAYS(words.err, "2 more lines");
    CHECK_SAYS(command(home, "vocab --words ~/list").out, "12 lines skipped");
    home.write("wide", "Word,Meaning,Page\ncake,sweet,7\n");
    CHECK_SAYS(command(home, "vocab --words ~/wide").out, "1 word, 1 with a meaning");
    CHECK(command(home, "words - --columns 2,1 --no-header", "sweet;cake\n").out ==
          "cake\tsweet\n");
    CHECK(command(home, "words ~/wide --reverse --tsv").out ==
          "word\tclue\texample\tpronunciation\nsweet\tcake\t\t\n");
}

TEST_CASE("a flipped word is in review and --missed, with its clue, when its file is gone") {
    const Sandbox home;
    CHECK_SAYS(command(home, "review").out, "Nothing to review");
    const auto list = home.write("list", "café\ta small restaurant\n");
    command(home, "vocab --words ~/list", "flip\n");
    REQUIRE(unlink(list.c_str()) == 0);
    CHECK(command(home, "words --missed").out == "café\ta small restaurant\n");
    home.write("list", "CAFÉ\n");
    command(home, "vocab --words ~/list", "flip\n");
    CHECK(command(home, "words --missed").out == "CAFÉ\ta small restaurant\n");
    CHECK_SAYS(command(home, "review", "cafe\n").out, "a small restaurant\nDue 1");
    CHECK_SAYS(command(home, "stats --plain").out, "list: 0 known, 1 being learnt");
    CHECK(command(home, "stats --tsv").out ==
          "list\twords\tunseen\tlearning\tknown\tdue\n" + list + "\t1\t0\t1\t0\t0\n");

    CHECK(command(home, "forget café --list average").status == 1);
    CHECK(command(home, "forget café").out == "Dropped CAFÉ of list.\n");
    CHECK(command(home, "words --missed").out == "");
}

TEST_CASE("forget takes a word as it would be typed, but an exact one first") {
    const Sandbox home;
    home.write("list", "der Hund, -e\tdog\ncôte\tcoast\ncote\trating\n");
    command(home, "vocab --words ~/list", "flip\nflip\nflip\n");
    CHECK(command(home, "forget Hund").out == "Dropped der Hund, -e of list.\n");
    CHECK(command(home, "forget cote").out == "Dropped cote of list.\n");
}

TEST_CASE("an Anki deck is learnt from with one command") {
    const Sandbox home;
    const auto lesson =
        run(home.lexicade({"learn", "--words", LEXICADE_SOURCE "/test/unpack/files/new.apkg"}),
            "flip\n");
    CHECK(lesson.err == "");
    CHECK_SAYS(lesson.out, "A word to learn: ");
}

TEST_CASE("what release 1.0 stored opens whole, before and after more play") {
    const Sandbox home;
    const std::string released = LEXICADE_SOURCE "/test/fixtures/release-1.0/";
    std::filesystem::create_directories(home.data(""));
    std::filesystem::copy(released + "lexicade", home.data(""),
                          std::filesystem::copy_options::recursive);
    const auto lines_of = [](const std::string& text) {
        const auto lines = split(text, '\n');
        return std::multiset<std::string>(lines.begin(), lines.end());
    };
    const auto scores = read_file(released + "scores.expected");
    const auto missed = read_file(released + "missed.expected");
    CHECK(command(home, "scores --tsv").out == scores);
    CHECK((lines_of(command(home, "words --missed").out) == lines_of(missed)));

    home.write("week.csv", read_file(released + "week.csv"));
    home.write("new", "cake\tbaked\n");
    CHECK_SAYS(command(home, "vocab --words ~/week.csv").out, "Record: Zoë, 3 marks");
    command(home, "vocab --words ~/new", "flip\n");
    command(home, "cougars --daily", "aaaa\n/giveup\n");
    const auto after = command(home, "words --missed");
    CHECK_LACKS(after.err, "damaged");
    CHECK((lines_of(after.out) == lines_of(missed + "cake\tbaked\n")));
    CHECK(command(home, "scores --tsv").out == scores);
    CHECK(read_file(home.data("history.tsv"))
              .starts_with(read_file(released + "lexicade/history.tsv")));
}

TEST_CASE("solve lists what fits, plays a secret, and sums up") {
    const Sandbox home;
    home.write("list", "cake\nlake\nmoth\n");
    CHECK(command(home, "solve --words ~/list moth=0,0 ABCD=0,2").out ==
          "1 words fit\ncake\ntry cake\n");
    CHECK(command(home, "solve --words ~/list --all")
              .out.ends_with("\n3 secrets, mean 1.667, worst 2\n"));
    CHECK(command(home, "solve --secret cat").out.ends_with("\ncat 3 cats, 0 cougars\n"));
}

TEST_CASE("where no secret fits, solve looks among all the words, and says so") {
    const Sandbox home;
    for (const std::string word : {"cats", "told", "grey", "cwm"}) {
        const auto won = word + '=' + std::to_string(word.size()) + ",0";
        const auto advice = command(home, "solve " + won);
        CHECK(advice.status == 0);
        CHECK(split(advice.out, '\n') ==
              std::vector<std::string_view>{"1 words fit", word, "try " + word, ""});
        CHECK_SAYS(advice.err, "no secret fits");
    }
    const auto played = command(home, "solve --secret grey");
    CHECK(played.out.ends_with("\ngrey 4 cats, 0 cougars\n"));
    CHECK_SAYS(played.err, "never a secret");
}

TEST_CASE("a seed deals the word that release 2.0 dealt, however the lists have grown") {
    const std::map<std::string, std::string> first_prompts{
        {"vocab --list academic", "(adj.) stronger or more noticeable than all the rest"},
        {"vocab --list academic --reverse", "subjective"},
        {"vocab --level 1 --reverse", "chocolate"},
        {"vocab --level 3 --reverse", "mellifluous"},
        {"learn --level 2 --reverse", "suburb"},
        {"learn --level 3", "(adj.) daily and ordinary"},
        {"rush", "(n.) a pot for holding cut flowers"},
    };
    for (const auto& [game, prompt] : first_prompts)
        CHECK_SAYS(command(Sandbox(), game + " --seed 1").out, '\n' + prompt + '\n');
}

TEST_CASE("--classic deals its ten secrets before any comes again") {
    const Sandbox home;
    std::string entries;
    for (int game = 0; game < 10; ++game)
        entries += "/giveup\ny\n";
    const auto told = command(home, "cougars --classic", entries).out;
    for (const auto secret : split("ACRE BEAR CAKE DEAR EASY FAME GRIT HOME MUTE NEAR", ' '))
        CHECK_SAYS(told, "The secret was " + std::string(secret));
}

} // namespace lexicade::test
