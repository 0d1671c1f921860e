#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

// Awkward terminals, slow links and quick fingers.
namespace lexicade::test {
namespace {

Launch cat_game(const Sandbox& home) {
    return home.lexicade({"vocab", "--words", home.previewed(home.write("list", "cat\ta pet\n"))});
}

void start_cat(Pty& pty) {
    EXPECT(pty, shows("Enter to start"));
    pty.send("\r");
    EXPECT(pty, shows("a pet"));
}

std::string scores_in(const Sandbox& home) {
    return run(home.lexicade({"scores", "--tsv"})).out;
}

Launch cake_secret(const Sandbox& home) {
    return home.lexicade({"cougars", "--words", home.previewed(home.write("list", "cake\n"))});
}

} // namespace

TEST_CASE("the window's real size counts, whatever LINES and COLUMNS say") {
    const Sandbox home;
    Pty pty(cat_game(home).with("LINES", "24").with("COLUMNS", "80"), 120, 40);
    start_cat(pty);
    pty.send("ca");
    EXPECT(pty, has_typed("ca"));
    EXPECT(pty, shows("a pet"));
    CHECK(pty.row(37).ends_with("─┘"));
    CHECK_SAYS(pty.row(39), "Esc pause");
}

TEST_CASE("the numeric keypad types its keys, as PuTTY and tmux send them") {
    for (const char* kind : {"xterm", "tmux-256color"}) {
        const Sandbox home;
        Pty pty(home.lexicade({}).with("TERM", kind));
        EXPECT(pty, shows("q quit"));
        pty.send("\x1bOt");
        EXPECT(pty, shows("Chances 10"));
        pty.send("\x1bOka\x1bOq\x1bOm");
        EXPECT(pty, has_typed("+a1-"));
        pty.send("\x15/giveup\x1bOM");
        EXPECT(pty, shows("You lose"));
    }
}

TEST_CASE("an unknown TERM is named, with what to set") {
    const Sandbox home;
    Pty pty(cat_game(home).with("TERM", "xterm-no-such"), 200);
    EXPECT(pty, shows("Marks 0"));
    CHECK_SAYS(pty.output(), "TERM=xterm-no-such");
    CHECK_SAYS(pty.output(), "TERM=xterm-256color");
}

TEST_CASE("an arrow key that a slow link splits is still an arrow key") {
    const Sandbox home;
    SUBCASE("on a final screen, where Esc waits as long as ESCDELAY says") {
        Pty pty(cake_secret(home).with("ESCDELAY", "60000"));
        EXPECT(pty, shows("Chances 10"));
        pty.send("cake\r");
        EXPECT(pty, shows("Play again?"));
        pty.send(keys::escape);
        EXPECT(pty, until([&] { return pty.unread_input() == 0; }));
        pty.send("OAy");
        EXPECT(pty, shows("Esc pause"));
        CHECK_SAYS(pty.screen(), "Marks 10");
    }
    SUBCASE("in play, where the clock runs on while Esc waits as long as ESCDELAY says") {
        Pty pty(cat_game(home).with("ESCDELAY", "60000"));
        start_cat(pty);
        pty.send(std::string("ct") + keys::escape);
        EXPECT(pty, until([&] { return pty.unread_input() == 0; }));
        for (int tick = 0; tick < 2; ++tick)
            EXPECT(pty, until([&, status = pty.row(0)] { return pty.row(0) != status; }));
        pty.send("ODa");
        EXPECT(pty, has_typed("cat"));
    }
    SUBCASE("in play, where a pause is taken back") {
        Pty pty(cake_secret(home));
        EXPECT(pty, shows("Chances 10"));
        pty.send(std::string("ck") + keys::escape);
        EXPECT(pty, shows("Resume"));
        pty.send("ODa");
        EXPECT(pty, has_typed("cak"));
    }
}

TEST_CASE("what is typed ahead of a game's end is neither a name nor an answer") {
    const Sandbox home;
    Pty pty(cat_game(home));
    start_cat(pty);
    pty.send("c\ra\rt\rcat\rnear\r");
    EXPECT(pty, shows("Name >"));
    EXPECT(pty, has_typed(""));
    pty.send("Al\r");
    EXPECT(pty, shows("Play again?"));
    pty.send("near");
    EXPECT(pty, shows("(y/n) near"));
    pty.send("\x15n");
    CHECK(pty.exit_status() == 0);
    CHECK_SAYS(scores_in(home), "\tAl\t");
}

TEST_CASE("a word typed on the pause screen neither leaves nor is played") {
    const Sandbox home;
    Pty pty(cake_secret(home));
    EXPECT(pty, shows("Chances 10"));
    pty.send(keys::escape);
    EXPECT(pty, shows("Resume"));
    pty.send("quiz\r");
    EXPECT(pty, shows("The game is paused"));
    CHECK_SAYS(pty.screen(), "Chances 10");
    pty.send("q");
    CHECK(pty.exit_status() == 0);
}

TEST_CASE("a game that was sent to the background can be killed") {
    const Sandbox home;
    const auto game = cat_game(home).words;
    Pty pty(home.launch({"sh", "-mc", "\"$@\"; bg; echo behind; read x; kill %1; read x", "sh",
                         game[0], game[1], game[2], game[3]}));
    start_cat(pty);
    pty.send("cat\r");
    EXPECT(pty, shows("Name >"));
    pty.send("\x1a");
    EXPECT(pty, shows("behind"));
    pty.send("\r");
    EXPECT(pty, until([&] { return contains(scores_in(home), "\ttester\t"); }));
}

TEST_CASE("on a stalled link, SIGTERM still ends the game and saves it") {
    const Sandbox home;
    Pty pty(cat_game(home));
    start_cat(pty);
    pty.send("cat\r");
    EXPECT(pty, shows("Name >"));
    pty.stall();
    pty.send("\x0c");
    pty.child().signal(SIGTERM);
    CHECK(pty.child().wait() == -SIGTERM);
    CHECK_SAYS(scores_in(home), "\ttester\t");
}

TEST_CASE("with standard input closed, a game ends as at the end of input") {
    const Sandbox home;
    const auto game = run(cat_game(home).after([] { close(STDIN_FILENO); }));
    CHECK(game.status == 0);
    CHECK_SAYS(game.out, "Game over");
}

TEST_CASE("emoji are drawn apart, at the width that ncurses reckons with") {
    const Sandbox home;
    home.write(home.data("scores/beginner.tsv"),
               "3\t1500\t👩🏽\u200D🚀❤\uFE0F\t2027-01-01\n");
    Pty pty(home.lexicade({}));
    EXPECT(pty, shows("q quit"));
    pty.send("s");
    EXPECT(pty, shows("Marks"));
    CHECK_SAYS(pty.output(), "🚀");
    for (const char* joiner : {"\u200D", "\uFE0F", "🏽"})
        CHECK_LACKS(pty.output(), joiner);
}

} // namespace lexicade::test
