#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

#include <algorithm>
#include <array>

// The real program on a pseudo-terminal: play, keys, sizes and kinds of terminal.
namespace lexicade::test {
namespace {

Launch zebra_game(const Sandbox& home) {
    return home.lexicade(
        {"vocab", "--words", home.previewed(home.write("list", "zebra\tstriped animal\n"))});
}

void start_zebra(Pty& pty) {
    EXPECT(pty, shows("Enter to start"));
    pty.send("\r");
    EXPECT(pty, shows("striped animal"));
}

bool sets_a_colour(const std::string& output) {
    return std::ranges::any_of(std::array{"[31m", "[32m", "[35m", "[36m", "[38;5;"},
                               [&](const char* code) { return contains(output, code); });
}

std::string average_word_clued_on(const std::string& screen) {
    const auto level = read_file(LEXICADE_SOURCE "/words/vocab/average.txt");
    for (const auto line : split(trim(level), '\n'))
        if (const auto entry = split(line, '\t'); contains(screen, std::string(entry[1]) + "  "))
            return std::string(entry[0]);
    return {};
}

} // namespace

TEST_CASE("keys that are typed while a long history is read reach the game, and so do its errors") {
    const Sandbox home;
    const auto game = zebra_game(home);
    auto history = read_file(home.data("history.tsv"));
    while (history.size() < 200'000)
        history += "word\taverage\twon\tcandid\t\t2027-01-01\n";
    home.write(home.data("history.tsv"), history);
    Pty pty(game);
    EXPECT(pty, until([&] { return contains(pty.output(), "your history"); }));
    pty.send("\r");
    EXPECT(pty, shows("striped animal"));

    Pty failing(home.lexicade({"learn", "--level", "1", "--listen"}).with("PATH", "/nowhere"));
    CHECK(failing.exit_status() == 1);
    CHECK(failing.is_restored());
    CHECK_SAYS(failing.output(), "install espeak-ng");
}

TEST_CASE("a game from the menu to its record, on a real terminal") {
    const Sandbox home;
    Pty pty(home.lexicade({}));
    for (const char* entry :
         {"Level 1 - Beginner", "Level 2 - Average", "Level 3 - Expert", "q quit"})
        EXPECT(pty, shows(entry));
    CHECK(sets_a_colour(pty.output()));
    pty.send(std::string(keys::down) + keys::down + keys::up + '\r');
    EXPECT(pty, shows("VocEnhancer, Average"));
    EXPECT(pty, shows("No record yet"));
    pty.send("\r");
    EXPECT(pty, shows("Esc pause"));
    pty.send(average_word_clued_on(pty.screen()) + "\r\t");
    EXPECT(pty, shows("Word 3 of 20"));
    pty.send("/quit\r");
    EXPECT(pty, shows("press Enter for tester"));
    pty.send("Zoëë\x7f\r\r\r");
    EXPECT(pty, shows("Words to learn"));
    pty.send("/tab\r");
    EXPECT(pty, shows("►1  Zoë "));
    pty.send("n");
    EXPECT(pty, shows("Record 1 in "));
    EXPECT(pty, shows("1 due"));
    pty.send("q");
    CHECK(pty.exit_status() == 0);
    CHECK(pty.is_restored());
}

TEST_CASE("Cats and Cougars opens on its board, and leaves the daily's lines behind") {
    const Sandbox home;
    Pty pty(home.lexicade(
        {"cougars", "--daily", "2027-01-01", "--words", home.previewed(home.write("l", "cake"))}));
    EXPECT(pty, shows("Chances 10"));
    pty.send("acr");
    EXPECT(pty, shows("│ A │ │ C │ │ R │"));
    pty.send("e\r");
    EXPECT(pty, shows("1 cat, 2 cougars"));
    pty.send("cake\r");
    EXPECT(pty, shows("You win"));
    pty.send("\rbing\r");
    EXPECT(pty, shows("Type y"));
    EXPECT(pty, shows("You win"));
    EXPECT(pty, shows("Play again? (y/n)"));
    pty.send("c");
    // "Lexicade daily 2027-01-01", and so on.
    EXPECT(pty, until([&] {
               return contains(pty.output(), "\x1b]52;c;TGV4aWNhZGUgZGFpbHkgMjAyNy0wMS0w");
           }));
    pty.send("n");
    CHECK(pty.exit_status() == 0);
    EXPECT(pty, shows("Lexicade daily 2027-01-01"));
}

TEST_CASE("the clock moves while the player thinks or types, and leaves the cursor alone") {
    const Sandbox home;
    Pty pty(zebra_game(home));
    start_zebra(pty);
    pty.send(std::string("zeb") + keys::left);
    EXPECT(pty, has_typed("zeb"));
    auto status = pty.row(0);
    EXPECT(pty, until([&] { return pty.row(0) != status && pty.cursor() == std::pair(5, 22); }));
    EXPECT(pty, has_typed("zeb"));

    status = pty.row(0);
    EXPECT(pty, until([&] { return pty.send("x\x7f"), pty.row(0) != status; }));
}

TEST_CASE("every editing key works") {
    const Sandbox home;
    Pty pty(zebra_game(home));
    start_zebra(pty);
    const std::vector<std::pair<std::string, std::string>> steps{{"Zoë", "Zoë"},
                                                                 {"\b", "Zo"},
                                                                 {"ë\x7f\x7f", "Z"},
                                                                 {"ac\x1bODb", "Zabc"},
                                                                 {"\x1b[1~1", "1Zabc"},
                                                                 {"\x1bOC\x1b[3~", "1Zbc"},
                                                                 {"\x1b[4~ two ", "1Zbc two"},
                                                                 {"\x17", "1Zbc"},
                                                                 {"\x13x", "1Zbc x"},
                                                                 {"\x04y", "1Zbc xy"},
                                                                 {"\x15", ""}};
    for (const auto& step : steps) {
        pty.send(step.first);
        EXPECT(pty, has_typed(step.second));
    }
    pty.send("\x04");
    EXPECT(pty, shows("Play again?"));
    pty.send("\x04");
    CHECK(pty.exit_status() == 0);
}

TEST_CASE("odd keys and stray bytes never become guesses, nor swallow what follows") {
    for (const char* locale : {"C.UTF-8", "C"}) {
        const Sandbox home;
        Pty pty(zebra_game(home).with("LANG", locale));
        start_zebra(pty);
        pty.send("\x1bOAz\x1bOP\x1b[24~e\x1bx\x1b[99;9Xb\xe9r\xff\x80"
                 "a");
        EXPECT(pty, has_typed("zebra"));
        EXPECT(pty, shows("Chances 8"));
    }
}

TEST_CASE("a long paste spends no chances, and fast typing is still typing") {
    const Sandbox home;
    Pty pty(zebra_game(home));
    start_zebra(pty);
    CHECK(contains(pty.output(), "\x1b[?2004h"));
    std::string paste;
    while (paste.size() < 10240)
        paste += "q\rhorse\n\t";
    pty.send("\x1b[200~" + paste + "\x1b[201~");
    EXPECT(pty, shows("Paste one short line"));
    pty.send("\x1b[200~horse\n\x1b[201~");
    EXPECT(pty, has_typed("horse"));
    EXPECT(pty, shows("Chances 8"));
    pty.send("\rx\ry\r");
    EXPECT(pty, shows("Chances 5"));
}

TEST_CASE("Esc and help hide the word and keep the half-typed entry") {
    const Sandbox home;
    Pty pty(zebra_game(home));
    start_zebra(pty);
    pty.send("?");
    EXPECT(pty, shows("BANANA"));
    EXPECT(pty, lacks("striped"));
    pty.send(std::string("\rze") + keys::escape);
    EXPECT(pty, shows("Resume"));
    EXPECT(pty, lacks("striped"));
    pty.send(std::string("abc") + keys::escape);
    EXPECT(pty, shows("striped"));
    EXPECT(pty, has_typed("ze"));
}

TEST_CASE("a window too small pauses, and gives the same game back") {
    const Sandbox home;
    Pty pty(zebra_game(home).with("LINES", "24").with("COLUMNS", "80"));
    start_zebra(pty);
    pty.send("x\rzeb");
    EXPECT(pty, has_typed("zeb"));
    for (const auto& size : {std::array{39, 12, 40, 12}, {80, 11, 200, 60}, {1, 1, 80, 24}}) {
        const auto painted = pty.output().size();
        pty.resize(size[0], size[1]);
        EXPECT(pty, until([&] {
                   return size[0] > 1 ? contains(pty.screen(), "Too small")
                                      : pty.output().size() > painted;
               }));
        pty.send("ra\r");
        EXPECT(pty, until([&] { return pty.unread_input() == 0; }));
        pty.resize(size[2], size[3]);
        EXPECT(pty, shows("Resume"));
        pty.send("\r");
        EXPECT(pty, has_typed("zeb"));
        EXPECT(pty, shows("Chances 7"));
        EXPECT(pty, until([&] { return contains(pty.row(size[3] - 1), "Esc pause"); }));
    }
}

TEST_CASE("a game can start in a window too small") {
    const Sandbox home;
    Pty pty(home.lexicade({"cougars"}), 20, 5);
    EXPECT(pty, shows("Too small"));
    pty.resize(80, 24);
    EXPECT(pty, shows("Resume"));
}

TEST_CASE("Ctrl-L paints everything again") {
    const Sandbox home;
    Pty pty(home.lexicade({}));
    EXPECT(pty, shows("q quit"));
    // The same size sends no signal, but wipes the test's screen.
    pty.resize(80, 24);
    pty.send("\x0c");
    EXPECT(pty, shows("Level 1"));
}

TEST_CASE("it plays on each common kind of terminal") {
    for (const std::string kind : {"vt100", "linux", "screen", "tmux", "xterm"}) {
        CAPTURE(kind);
        const Sandbox home;
        Pty pty(zebra_game(home).with("TERM", kind));
        start_zebra(pty);
        pty.send("zebrx\b\x7fra\r");
        EXPECT(pty, shows("mark of 1"));
        pty.send("\rn");
        CHECK(pty.exit_status() == 0);
        CHECK(pty.is_restored());
    }
}

TEST_CASE("a terminal that cannot place its cursor gets plain mode") {
    const Sandbox home;
    const auto game = zebra_game(home);
    for (const auto& launch :
         {game.with("TERM", "dumb"), game.with("TERM", "no-such"), game.without("TERM")}) {
        Pty pty(launch);
        EXPECT(pty, shows("Marks 0, Chances 8"));
        pty.send("\x04");
        CHECK(pty.exit_status() == 0);
        CHECK_LACKS(pty.output(), "\x1b");
    }
}

TEST_CASE("plain mode does not echo a friend's secret, and echoes the guesses again") {
    const Sandbox home;
    Pty pty(home.lexicade({"duel", "--against", "friend", "--plain"}));
    EXPECT(pty, shows("Player 1, choose"));
    pty.send("jinx\r");
    EXPECT(pty, shows("Player 2, choose"));
    pty.send("moth\r");
    EXPECT(pty, shows("Player 1 to guess"));
    pty.send("acre\r");
    EXPECT(pty, shows("> acre"));
    CHECK_LACKS(pty.output(), "jinx");
    CHECK_LACKS(pty.output(), "moth");
}

TEST_CASE("LANG=C draws in ASCII, NO_COLOR is obeyed, and a missing locale keeps its accents") {
    const Sandbox home;
    const auto game =
        home.lexicade({"vocab", "--words", home.previewed(home.write("list", "tea\tin a café\n"))});
    Pty ascii(game.with("LANG", "C").with("NO_COLOR", "1"));
    EXPECT(ascii, shows("Enter to start"));
    ascii.send("\r");
    EXPECT(ascii, shows("in a cafe"));
    EXPECT(ascii, shows("+---+"));
    CHECK(is_ascii(ascii.output()));
    CHECK_FALSE(sets_a_colour(ascii.output()));

    Pty accented(game.with("LANG", "xx_XX.UTF-8"));
    EXPECT(accented, shows("Enter to start"));
    accented.send("\r");
    EXPECT(accented, shows("in a café"));
}

} // namespace lexicade::test
