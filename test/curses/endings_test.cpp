#include "lexicade/cli/play.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/cougars/options.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/pty.hpp"

#include <unistd.h>

#include <csignal>
#include <filesystem>

// However a game on a real terminal is stopped or ended.
namespace lexicade::test {
namespace {

Launch two_word_game(const Sandbox& home) {
    return home.lexicade(
        {"vocab", "--words", home.previewed(home.write("list", "zebra\tstripes\nhorse\tmane\n"))});
}

void earn_a_mark(Pty& pty) {
    EXPECT(pty, shows("Enter to start"));
    pty.send("\r");
    EXPECT(pty, shows("Esc pause"));
    pty.send(contains(pty.screen(), "stripes") ? "zebra\r" : "horse\r");
    EXPECT(pty, shows("Word 2 of 2"));
}

bool saved_a_mark(const Sandbox& home) {
    return contains(run(home.lexicade({"scores", "--tsv"})).out, "\t1\ttester\t1\t");
}

} // namespace

TEST_CASE("a signal restores the terminal, saves the marks and shows in the status") {
    const std::vector<std::pair<std::string, std::string>> screens{
        {"", "Word 2"}, {keys::escape, "Resume"}, {"?", "BANANA"}, {"/quit\rhalf", "Name > half"}};
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
        for (const auto& screen : screens) {
            CAPTURE(signal);
            const Sandbox home;
            Pty pty(two_word_game(home));
            earn_a_mark(pty);
            pty.send(screen.first);
            EXPECT(pty, shows(screen.second));
            if (signal == SIGINT)
                pty.send("\x03");
            else
                pty.child().signal(signal);
            CHECK(pty.exit_status() == -signal);
            CHECK(pty.is_restored());
            CHECK(saved_a_mark(home));
        }
    }
}

TEST_CASE("Ctrl-C restores the terminal from the menu's screens") {
    const std::vector<std::pair<std::string, std::string>> screens{{"", "Level 1"},
                                                                   {"s", "No scores"},
                                                                   {"m", "Strict is"},
                                                                   {"1", "No record"},
                                                                   {"4/giveup\r", "You lose"}};
    for (const auto& screen : screens) {
        const Sandbox home;
        Pty pty(home.lexicade({}));
        EXPECT(pty, shows("q quit"));
        pty.send(screen.first);
        EXPECT(pty, shows(screen.second));
        pty.send("\x03");
        CHECK(pty.exit_status() == -SIGINT);
        CHECK(pty.is_restored());
    }
}

TEST_CASE("a closed terminal ends the game and saves it, with SIGHUP ignored too") {
    for (const bool ignored : {false, true}) {
        const Sandbox home;
        Pty pty(
            two_word_game(home).after([&] { std::signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL); }));
        earn_a_mark(pty);
        pty.hang_up();
        CHECK(pty.child().wait() == (ignored ? 0 : -SIGHUP));
        CHECK(saved_a_mark(home));
    }
}

TEST_CASE("the daily word comes back with its guesses, however the game was ended") {
    const Sandbox home;
    char letter = 'a';
    for (const int signal : {SIGKILL, SIGHUP, SIGINT}) {
        Pty pty(home.lexicade({"cougars", "--daily"}));
        const int chances = 10 - (letter - 'a');
        EXPECT(pty, shows("Chances " + std::to_string(chances)));
        pty.send(std::string(4, letter++) + '\r');
        EXPECT(pty, shows("Chances " + std::to_string(chances - 1)));
        pty.child().signal(signal);
        CHECK(pty.exit_status() == -signal);
        CHECK_LACKS(pty.output(), "secret was");
    }
    Pty pty(home.lexicade({"cougars", "--daily"}));
    EXPECT(pty, shows("Chances 7"));
    // The day's word is ROMP, and a letter that is out is drawn small.
    EXPECT(pty, shows("│ a │ │ a │"));
}

TEST_CASE("an uncaught error restores the terminal and saves the marks") {
    Arcade arcade;
    std::filesystem::create_symlink(arcade.words_folder, arcade.home.path("words"));
    arcade.words_folder = arcade.home.path("words");
    Pty pty(arcade.home.launch({}).after([&] {
        arcade.open_menu();
        const auto spec = cougars::with_options(cougars::new_spec(*arcade.context, 4),
                                                {.run = {1, 10, Milliseconds(5)}});
        Session session(*arcade.context, spec, {}, arcade.now);
        // The coach reads its guesses only now, and finds the folder gone.
        std::filesystem::remove(arcade.words_folder);
        try {
            cli::play_to_the_end(session, cli::FrontEnd::curses);
        } catch (const std::runtime_error&) {
            _exit(1);
        }
        _exit(0);
    }));
    EXPECT(pty, shows("Chances 10"));
    pty.send("qqqq\rxxxx\r");
    CHECK(pty.exit_status() == 1);
    CHECK(pty.is_restored());
    CHECK(arcade.top_ten("cougars-4").at(0).marks == 10);
}

TEST_CASE("Ctrl-Z gives the shell back with the word hidden, and fg comes back paused") {
    // A vt100 has no second screen to take the word away.
    for (const char* kind : {"tmux-256color", "vt100"}) {
        const Sandbox home;
        home.previewed(home.write("list", "zebra\tstriped animal\n"));
        Pty pty(home.launch({"sh", "-i"}).with("GAME", LEXICADE_PROGRAM).with("TERM", kind));
        pty.send("\"$GAME\" vocab --words \"$HOME/list\"\r");
        EXPECT(pty, shows("Enter to start"));
        pty.send("\rzeb");
        EXPECT(pty, has_typed("zeb"));
        pty.send("\x1a");
        EXPECT(pty, shows("Stopped"));
        CHECK_LACKS(pty.screen(), "striped");

        pty.resize(60, 20);
        pty.send("fg\r");
        EXPECT(pty, shows("Resume"));
        pty.send("\r");
        EXPECT(pty, has_typed("zeb"));
        pty.send("ra\r");
        EXPECT(pty, shows("mark of 1"));
    }
}

TEST_CASE("a stopped game has restored the terminal, and can be killed") {
    const Sandbox home;
    const auto game = two_word_game(home).words;
    Pty pty(home.launch({"sh", "-mc", "\"$@\"; echo halted; read x; kill %1; bg; read x", "sh",
                         game[0], game[1], game[2], game[3]}));
    earn_a_mark(pty);
    pty.send("\x1a");
    EXPECT(pty, shows("halted"));
    CHECK(pty.is_restored());
    pty.send("\r");
    EXPECT(pty, until([&] { return saved_a_mark(home); }));
}

TEST_CASE("what was typed at the game does not reach the shell") {
    const Sandbox home;
    Pty pty(home.lexicade({}));
    EXPECT(pty, shows("q quit"));
    // Stopped, so that all of it is waiting when the game reads the q.
    pty.child().signal(SIGSTOP);
    std::string typed = "q";
    while (typed.size() < 3000)
        typed += "echo leaked\r";
    pty.send(typed);
    EXPECT(pty, until([&] { return pty.unread_input() > 2000; }));
    pty.child().signal(SIGCONT);
    CHECK(pty.exit_status() == 0);
    CHECK(pty.unread_input() == 0);
}

TEST_CASE("Ctrl-C cannot discard what restores the terminal") {
    const Sandbox home;
    Pty pty(home.launch({}).after([] {
        const curses::Terminal terminal;
        termios modes{};
        tcgetattr(STDIN_FILENO, &modes);
        _exit((modes.c_lflag & NOFLSH) != 0 ? 0 : 1);
    }));
    CHECK(pty.exit_status() == 0);
}

} // namespace lexicade::test
