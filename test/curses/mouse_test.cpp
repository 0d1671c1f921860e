#include "lexicade/core/unicode.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

// The mouse, with the real program on a pseudo-terminal.
namespace lexicade::test {
namespace {

constexpr const char* mouse_on = "\x1b[?1000h\x1b[?1006h";

} // namespace

TEST_CASE("a report from the mouse is never typing, and a click presses the hint under it") {
    for (const char* kind : {"xterm", "tmux-256color"}) {
        const Sandbox home;
        Pty pty(home.lexicade({"cougars"}).with("TERM", kind));
        EXPECT(pty, until([&] { return contains(pty.output(), mouse_on); }));
        pty.send("a\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<65;3;3Mb\x1b[M \xc3\xa9\x1b[M#!!c");
        EXPECT(pty, has_typed("abc"));
        const auto hints = pty.row(23);
        const auto column = std::to_string(display_width(hints.substr(0, hints.find("pause"))) + 1);
        const auto on_the_hint = "\x1b[<0;" + column + ";24";
        pty.send(on_the_hint + 'M');
        pty.send(on_the_hint + 'm');
        EXPECT(pty, shows("Resume"));
        pty.send("\x04");
        CHECK(pty.exit_status() == 0);
        CHECK(pty.is_restored());
    }
}

TEST_CASE("the mouse is left to the terminal on request, and where there are lines to copy") {
    const Sandbox home;
    Pty keys_only(home.lexicade({"--no-mouse"}));
    EXPECT(keys_only, shows("q quit"));
    keys_only.send("q");
    CHECK(keys_only.exit_status() == 0);
    CHECK_LACKS(keys_only.output(), mouse_on);

    Pty daily(home.lexicade({"cougars", "--daily"}));
    EXPECT(daily, until([&] { return contains(daily.output(), mouse_on); }));
    daily.send("/giveup\r");
    EXPECT(daily, until([&] { return contains(daily.output(), "\x1b[?1000l"); }));
    EXPECT(daily, shows("Play again?"));
}

} // namespace lexicade::test
