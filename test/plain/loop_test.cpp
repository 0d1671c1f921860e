#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <list>

// Whole games in plain mode, through the real program's pipes.
namespace lexicade::test {
namespace {

Launch cake_vocab(const Sandbox& home) {
    return home.lexicade({"vocab", "--words", home.write("list", "cake\tbaked treat\n")});
}

std::string scores_of(const Sandbox& home) {
    return run(home.lexicade({"scores", "--tsv"})).out;
}

} // namespace

TEST_CASE("ACRE, then cake, wins and is asked to play again") {
    const Sandbox home;
    const auto game = run(home.lexicade({"cougars", "--words", home.write("list", "cake\n")}),
                          "ACRE\n  cake \r\nn\n");
    CHECK(game.status == 0);
    CHECK(game.err == "");
    const auto win = game.out.find("You win");
    CHECK(game.out.find("1 cat, 2 cougars") < win);
    CHECK(win < game.out.find("Play again? (y/n) > "));
    CHECK_SAYS(game.out, "Play again? (y/n) > ");
}

TEST_CASE("a seed deals the same game everywhere") {
    const Sandbox home;
    const auto list = home.write("list", "zebra\nhorse\ngiraffe\nelephant\n");
    const auto game =
        run(home.lexicade({"vocab", "--words", list, "--seed", "42"}), "flip\nflip\nflip\nflip\n");
    std::string patterns;
    for (const auto line : split(game.out, '\n'))
        patterns += contains(line, "_") ? std::string(line) + '|' : "";
    CHECK(patterns == "h _ _ s _|_ _ r a _ _ _|z _ _ r _|e _ _ _ h _ _ t|");
}

TEST_CASE("a level is played to its end, in ASCII sentences with no escape codes") {
    const Sandbox home;
    std::string entries;
    for (int word = 0; word < 20; ++word)
        entries += "z\nq\nx\nj\nk\nv\nw\nf\nb\ny\ng\np\nm\nh\nu\nc\nd\n";
    const auto game = run(home.lexicade({"vocab", "--level", "beginner", "--seed", "1"}), entries);
    CHECK(game.status == 0);
    CHECK_SAYS(game.out, "Missed 4/5");
    CHECK_SAYS(game.out, "Game over.");
    CHECK_SAYS(game.out, "Words to learn:");
    CHECK_LACKS(game.out, "Play again");
    CHECK_LACKS(game.out, "\x1b");
    CHECK(is_ascii(game.out));
}

TEST_CASE("each prompt is flushed, and the end of input accepts the offered name") {
    const Sandbox home;
    Process game(cake_vocab(home));
    REQUIRE(game.says("No record yet."));
    REQUIRE(game.says("baked treat\nMarks 0, Chances 8, Missed 0/5, Time "));
    REQUIRE(game.says("s.\n> "));
    game.send("cake\n");
    REQUIRE(game.says("Name > "));
    CHECK(game.finish().status == 0);
    CHECK_SAYS(scores_of(home), "\t1\ttester\t1\t");
    CHECK_SAYS(run(cake_vocab(home)).out, "Record: tester, 1 mark in");
}

TEST_CASE("the null device, a closed pipe and a signal all end plain mode cleanly") {
    const Sandbox home;
    const auto from_null = [] { dup2(open("/dev/null", O_RDONLY), STDIN_FILENO); };
    CHECK(run(home.lexicade({}).after(from_null)).status == 0);

    Process game(cake_vocab(home));
    game.send("cake\n");
    REQUIRE(game.says("Name > "));
    int signal = SIGTERM;
    SUBCASE("closed pipe") {
        signal = SIGPIPE;
        game.close_output();
        game.send("/status\n");
    }
    SUBCASE("signal") {
        game.signal(signal);
    }
    const auto ended = game.wait();
    CHECK(ended.status == -signal);
    CHECK(ended.err == "");
    CHECK_SAYS(scores_of(home), "\ttester\t1\t");
}

TEST_CASE("32 games finishing at once lose no result") {
    const Sandbox home;
    const auto launch = cake_vocab(home).with("LEXICADE_SCORES", home.path("shared"));
    std::list<Process> games;
    for (int player = 0; player < 32; ++player)
        games.emplace_back(launch).send("cake\n");
    for (auto& game : games)
        REQUIRE(game.says("Name > "));
    for (auto& game : games)
        game.send("Al\n");
    for (auto& game : games)
        CHECK(game.finish().err == "");
    const auto table = run(home.launch({"sh", "-c", "cat ~/shared/list-*.tsv"})).out;
    CHECK(std::ranges::count(table, 'A') == 32);
}

TEST_CASE("a file-size limit loses only the new score, and says so") {
    const Sandbox home;
    run(cake_vocab(home), "cake\nFirst\n");
    const auto limited = run(cake_vocab(home).after([] {
        const rlimit limit{85, 85};
        setrlimit(RLIMIT_FSIZE, &limit);
    }),
                             "cake\nSecond\n");
    CHECK(limited.status == 0);
    CHECK_SAYS(limited.err, "Could not save 1 mark in");
    CHECK_SAYS(limited.err, "File too large");

    run(cake_vocab(home), "cake\nThird\n");
    const auto scores = run(home.lexicade({"scores"}));
    CHECK_SAYS(scores.out, "First");
    CHECK_SAYS(scores.out, "Third");
    CHECK_LACKS(scores.out, "Sec");
    CHECK_SAYS(scores.err, "damaged line 3 of ");
}

TEST_CASE("with no home the game goes on, and makes none") {
    const Sandbox home;
    const auto game = cake_vocab(home);
    for (const auto& launch : {game.without("HOME"), game.with("HOME", home.path("gone"))}) {
        const auto played = run(launch, "cake\n");
        CHECK(played.status == 0);
        CHECK_SAYS(played.err, "HOME is not set to a folder");
        CHECK_SAYS(played.out, "1 mark in");
    }
    CHECK(access(home.path("gone").c_str(), F_OK) != 0);
}

} // namespace lexicade::test
