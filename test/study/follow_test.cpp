#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <set>

// What becomes of cards when a player edits, moves, adds and removes lists, in the real program.
namespace lexicade::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* birds = "heron\tit wades\nwren\tit is tiny\n";
/// Marks the first word as known, and leaves the second to be learnt.
constexpr const char* know_one_flip_one = "/known\nflip\n";

struct Player {
    /// The words of the command are separated by spaces, and ~ is the home.
    Launch launch(std::string_view command) const {
        std::vector<std::string> words;
        for (const auto word : split(command, ' '))
            words.push_back(word.starts_with("~/") ? home.path(std::string(word.substr(2)))
                                                   : std::string(word));
        return home.lexicade(words);
    }
    Output run(std::string_view command, const std::string& input = "") const {
        return test::run(launch(command), input);
    }

    /// The rows of `stats --tsv`, with spaces: list, words, unseen, learning, known and due.
    std::string stats() const {
        auto rows = run("stats --tsv").out;
        rows.erase(0, rows.find('\n') + 1);
        for (auto at = rows.find(home.path("")); at != std::string::npos;
             at = rows.find(home.path("")))
            rows.erase(at, home.path("").size());
        std::ranges::replace(rows, '\t', ' ');
        return rows;
    }

    void learn_birds() const {
        home.write("birds", birds);
        run("learn --words ~/birds", know_one_flip_one);
    }

    void restore(const std::string& release) const {
        fs::create_directories(home.data(""));
        fs::copy(LEXICADE_SOURCE "/test/fixtures/" + release + "/lexicade", home.data(""),
                 fs::copy_options::recursive);
    }

    Sandbox home;
};

std::multiset<std::string> sorted_lines(const std::string& text) {
    const auto lines = split(text, '\n');
    return {lines.begin(), lines.end()};
}

} // namespace

TEST_CASE("another column of words is another list, however the column is asked for") {
    const Player player;
    player.home.write("pets", "English,French,German\ndog,chien,Hund\ncat,chat,Katze\n");
    player.run("learn --words ~/pets --columns French,English", know_one_flip_one);
    CHECK_SAYS(player.run("learn --words ~/pets --columns 3,1", "flip\n").out, "to learn: Hund");
    player.run("learn --words ~/pets --columns 2,1");
    CHECK(player.stats() == "pets 2 0 1 1 1\npets (column 3) 2 1 1 0 1\n");
    CHECK(player.run("words --missed").out == "chat\tcat\nHund\tdog\n");
}

TEST_CASE("another sheet is another list") {
    const Player player;
    fs::copy(LEXICADE_SOURCE "/test/unpack/files/three-sheets.xlsx", player.home.path("book"));
    player.run("learn --words ~/book --sheet 1", "flip\n");
    player.run("learn --words ~/book --sheet 2", "flip\n");
    CHECK_SAYS(player.stats(), "\nbook (sheet 2) ");
    CHECK(sorted_lines(player.run("words --missed").out).size() == 3);
}

TEST_CASE("a card does not jump to another word that has its clue") {
    const Player player;
    player.home.write("pets", "chien\tdog\n");
    player.run("learn --words ~/pets", "chien\n");
    player.home.write("pets", "Hund\tdog\n");
    CHECK_SAYS(player.run("learn --words ~/pets").out, "New word 1");
    CHECK(player.stats().empty());
}

TEST_CASE("two classes that each have a list of one name do not share cards") {
    const Player player;
    player.home.write("french/week1", "pain\tbread\nchat\tcat\n");
    player.home.write("english/week1", "pain\tan ache\nchat\tto talk\n");
    player.run("lists add ~/french/week1 --class --scores ~/one");
    player.run("lists add ~/english/week1 --class --scores ~/two");
    player.run("learn --list week1 --scores ~/one", know_one_flip_one);
    CHECK_SAYS(player.run("learn --list week1 --scores ~/two").out, "New word 1");
    player.run("learn --list week1 --scores ~/two/../two/", "flip\n");
    CHECK(player.run("words --missed").out == "chat\tcat\npain\tan ache\n");
}

TEST_CASE("cards go with a file that is moved, or kept under a name, in both directions") {
    const Player player;
    player.learn_birds();
    player.run("learn --words ~/birds --reverse", "/known\n");
    SUBCASE("moved") {
        fs::rename(player.home.path("birds"), player.home.path("fowl"));
        player.run("vocab --words ~/fowl");
        CHECK(player.stats() == "fowl 2 0 1 1 1\nfowl (reversed) 2 1 0 1 0\n");
    }
    SUBCASE("mended, and then added") {
        player.home.write("birds", std::string(birds) + "owl\tit hoots\n");
        player.run("lists add ~/birds kept");
        CHECK(player.stats() == "kept 3 1 1 1 1\nkept (reversed) 3 2 0 1 0\n");
        CHECK_SAYS(player.run("learn", "wren\n").out, "\nowl\n");
    }
    SUBCASE("added, removed, and added under another name") {
        player.run("lists add ~/birds first");
        player.run("lists remove first");
        player.run("lists add ~/birds second");
        CHECK(player.stats().starts_with("second 2 0 1 1 1\n"));
    }
}

TEST_CASE("the same words with other meanings take over no cards") {
    const Player player;
    player.learn_birds();
    player.home.write("names", "heron\tHero of Alexandria\nwren\tan architect\n");
    player.run("vocab --words ~/names");
    CHECK(player.stats() == "birds 2 0 1 1 1\n");
}

TEST_CASE("in a list with no clues, a card follows a corrected spelling") {
    const Player player;
    player.home.write("spelling", "recieve\nzygomorphy\n");
    player.run("learn --words ~/spelling", "flip\n");
    player.home.write("spelling", "receive\nzygomorphy\n");
    const auto review = player.run("review", "receive\n").out;
    CHECK_SAYS(review, "Right!");
    CHECK_LACKS(review, "recieve");
    CHECK(player.stats() == "spelling 2 1 1 0 0\n");
}

TEST_CASE("a word that only looks like one that has gone does not get its card") {
    const Player player;
    player.home.write("spelling", "zlight\nzwheel\nzhouse\nzmouse\n");
    player.run("learn --words ~/spelling", "/known\n/known\n/known\n");
    SUBCASE("it was in the list already") {
        player.home.write("spelling", "zlight\nzwheel\nzmouse\n");
        CHECK(player.stats() == "spelling 3 1 0 2 0\n");
    }
    SUBCASE("the list is next week's") {
        player.home.write("spelling", "znight\nzapple\nzchair\n");
        CHECK(player.stats().empty());
    }
}

TEST_CASE("a card rests while its word or its named list is gone, but outlives a missing file") {
    const Player player;
    player.learn_birds();
    const auto is_asked = [&] { return contains(player.run("review").out, "it is tiny"); };
    SUBCASE("a word is deleted") {
        player.home.write("birds", "heron\tit wades\n");
        CHECK(player.run("words --missed").out.empty());
        CHECK_FALSE(is_asked());
        CHECK_SAYS(player.run("--plain").out, "Nothing due");
        player.home.write("birds", birds);
    }
    SUBCASE("a list is removed") {
        player.run("lists add ~/birds");
        player.run("lists remove birds");
        CHECK_SAYS(player.run("--plain").out, "Nothing due");
        CHECK_FALSE(is_asked());
        CHECK(player.stats().empty());
        player.run("lists add ~/birds");
    }
    SUBCASE("a teacher takes a list away") {
        player.run("lists add ~/birds --class --scores ~/school");
        fs::rename(player.home.path("school/class-birds/words.tsv"), player.home.path("aside"));
        CHECK_FALSE(is_asked());
        fs::rename(player.home.path("aside"), player.home.path("school/class-birds/words.tsv"));
    }
    SUBCASE("the file is missing") {
        fs::remove(player.home.path("birds"));
    }
    CHECK(is_asked());
    CHECK(player.stats() == "birds 2 0 1 1 1\n");
}

TEST_CASE("a misread word rests once the reading is corrected") {
    const Player player;
    player.home.write("notes", "see page two\nowl;hibou\ncat;chat\n");
    player.run("learn --words ~/notes --no-header --separator ;", "flip\n");
    CHECK_SAYS(player.run("words --missed").out, "see page two\n");
    player.run("vocab --words ~/notes --need-meaning");
    CHECK(player.run("words --missed").out.empty());
}

TEST_CASE("only a name that is typed replaces a list with mostly other words") {
    const Player player;
    player.home.write("french/week1", "chien\tdog\nchat\tcat\n");
    player.home.write("german/week1", "Hund\tdog\nKatze\tcat\n");
    player.run("lists add ~/french/week1");
    for (const char* add : {"lists add ~/german/week1", "lists add ~/french/week1 --reverse"}) {
        const auto refused = player.run(add);
        CHECK(refused.status == 1);
        CHECK_SAYS(refused.err, "'week1' already, with mostly other words");
        CHECK(player.run("words --list week1").out == "chien\tdog\nchat\tcat\n");
    }
    player.home.write("french/week1", "chien\tdog\nchat\tcat\nours\tbear\n");
    CHECK_SAYS(player.run("lists add ~/french/week1").out, "1 word came and 0 went.");
    CHECK_SAYS(player.run("lists add ~/german/week1 week1").out, "2 words came and 3 went.");
    player.home.write("spelling", "recieve\tto get\n");
    player.run("lists add ~/spelling");
    player.home.write("spelling", "receive\tto get\n");
    CHECK_SAYS(player.run("lists add ~/spelling").out,
               "1 word came and 1 went. That includes 1 corrected spelling.");
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE("whenever an add runs out of memory, the old list stands") {
    const Player player;
    std::string many;
    for (int word = 0; word < 8000; ++word)
        many += "word" + std::to_string(word) + "x\ta meaning " + std::string(200, 'm') + '\n';
    player.home.write("many", many);
    player.home.write("birds", birds);
    player.run("lists add ~/birds mine");
    int failures = 0;
    for (rlim_t mebibytes = 4; mebibytes < 400; ++mebibytes) {
        const auto added = run(player.launch("lists add ~/many mine").after([&] {
            const rlimit limit{mebibytes << 20, mebibytes << 20};
            setrlimit(RLIMIT_AS, &limit);
        }));
        if (added.status == 0)
            break;
        // Under the lowest limits, the program cannot even be loaded.
        failures += added.err.starts_with("lexicade: ") ? 1 : 0;
        REQUIRE(player.run("words --list mine").out == birds);
    }
    CHECK(failures > 0);
    CHECK_SAYS(player.run("lists --plain").out, "mine (own): 8000 words");
}
#endif

TEST_CASE("--whole stays with a list's words, in a file, under a name and on a card") {
    const Player player;
    player.home.write("sayings", "first come, first served\tno queue jumping\n");
    CHECK_SAYS(player.run("vocab --test --words ~/sayings", "first come\n").out, "1 of 1");
    CHECK_SAYS(player.run("vocab --test --words ~/sayings --whole", "first come\n").out, "0 of 1");
    SUBCASE("on a card whose file is missing") {
        fs::remove(player.home.path("sayings"));
    }
    SUBCASE("under a name") {
        player.run("lists add ~/sayings --whole");
    }
    CHECK_LACKS(player.run("review", "first come\n").out, "Right!");
    CHECK_SAYS(player.run("review", "first come first served\n").out, "Right!");
}

TEST_CASE("words that were learnt to the end in release 1.0 are known in their list") {
    const Player player;
    player.restore("release-1.0");
    fs::copy(LEXICADE_SOURCE "/test/fixtures/release-1.0/week.csv", player.home.path("week.csv"));
    player.run("vocab --words ~/week.csv");
    CHECK_SAYS(player.stats(), "week.csv 5 0 2 3 2\n");
    CHECK_LACKS(player.stats(), "own");
}

TEST_CASE("the sheets and the classes that release 2.0 mixed get their own cards back") {
    const Player player;
    const auto pets = player.home.write("pets", "chien,dog,Vogel,bird\nchat,cat,Bär,bear\n");
    player.home.write("one/week1", "pain\tbread\n");
    player.home.write("two/week1", "owl\tit hoots\n");
    player.run("lists add ~/one/week1 --class --scores ~/one");
    player.run("lists add ~/two/week1 --class --scores ~/two");
    player.home.write(player.home.data("history.tsv"),
                      "word\tfile:" + pets + "\twon\tchien\tdog\tgame=learn\t2027-01-01\n" +
                          "list\tfile:" + pets + "\t3\tcolumns=3,4\t2027-01-02\n" +
                          "word\tfile:" + pets + "\twon\tVogel\tbird\tgame=learn\t2027-01-02\n" +
                          "word\tclass:week1\twon\tpain\tbread\tgame=learn\t2027-01-02\n" +
                          "word\tclass:week1\twon\towl\tit hoots\tgame=learn\t2027-01-02\n");
    for (const char* list : {"--words ~/pets --columns 1,2", "--list week1 --scores ~/one",
                             "--list week1 --scores ~/two"})
        player.run(std::string("vocab ") + list);
    CHECK(player.stats() ==
          "week1 1 0 0 1 0\nweek1 1 0 0 1 0\npets 2 1 0 1 0\npets (column 1) 2 1 0 1 0\n");
}

TEST_CASE("all that release 2.0 stored opens whole, and stays so when it is played") {
    const Player player;
    player.restore("release-2.0");
    const std::string stored = LEXICADE_SOURCE "/test/fixtures/release-2.0/";
    const auto printed = [&](const char* command, const std::string& input = "") {
        const auto output = run(player.launch(command).on(*parse_date("2026-12-26")), input);
        CHECK_LACKS(output.err, "damaged");
        return output.out;
    };
    for (int round = 0; round < 2; ++round) {
        CHECK(printed("scores --tsv") == read_file(stored + "scores.expected"));
        CHECK(printed("stats --tsv") == read_file(stored + "stats.expected"));
        CHECK((sorted_lines(printed("words --missed")) ==
               sorted_lines(read_file(stored + "missed.expected"))));
        CHECK_SAYS(printed("cougars --daily"), "LION: ");
        printed("review");
    }
    fs::copy(stored + "birds.txt", player.home.path("birds.txt"));
    CHECK_SAYS(printed("vocab --words ~/birds.txt"), "Record: Zoë, 4 marks");
    CHECK_SAYS(printed("vocab --list week12"), "Record: Zoë, 3 marks");
    CHECK(player.stats().ends_with("\nweek12 3 0 1 2 1\nbirds.txt 4 1 0 3 0\n"));
}

TEST_CASE("all that release 2.1 stored opens whole, and stays so when it is played") {
    const Player player;
    player.restore("release-2.1");
    const std::string stored = LEXICADE_SOURCE "/test/fixtures/release-2.1/";
    const auto printed = [&](const char* command, const char* date = "2026-12-31") {
        const auto output = run(player.launch(command).on(*parse_date(date)));
        CHECK_LACKS(output.err, "damaged");
        return output.out;
    };
    for (int round = 0; round < 2; ++round) {
        CHECK(printed("scores --tsv") == read_file(stored + "scores.expected"));
        CHECK(printed("stats --tsv") == read_file(stored + "stats.expected"));
        CHECK(printed("words --missed") == read_file(stored + "missed.expected"));
        CHECK(printed("report week13 --tsv") == read_file(stored + "report.expected"));
        CHECK_SAYS(printed("cougars --daily", "2026-12-30"), "BATH: 1 cat");
        CHECK_SAYS(printed("rush --daily", "2026-12-30"), "1 mark");
        printed("review");
    }
}

} // namespace lexicade::test
