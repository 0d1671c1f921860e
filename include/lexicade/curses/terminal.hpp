#pragma once

#include "lexicade/curses/key_decoder.hpp"
#include "lexicade/layout/line.hpp"

#include <termios.h>

struct screen;

namespace lexicade::curses {

/// `too_simple` is anything but a terminal that can place its cursor. `unknown` is a terminal whose
/// TERM this system has no description of.
enum class Support { full, too_simple, unknown };

Support check_terminal();

/// Owns the terminal's modes, and gives them back however the program ends.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// For Ctrl-Z: give the terminal to the shell, and take it back.
    void leave();
    void enter();

    /// While clicks are reported, most terminals select text only with Shift.
    void take_mouse(bool takes);

    /// Whether what was painted is still on its way, as far as the system can tell.
    static bool is_behind();

    /// By OSC 52, which works over ssh too. A terminal that does not know it does nothing.
    static void copy_to_clipboard(std::string_view text);

    /// Also resizes ncurses to match.
    Area measure() const;

    /// Reads what is waiting, up to a limit so that a flood cannot stop the clock. Returns how
    /// many bytes and keys that was.
    int read_into(KeyDecoder& decoder, Milliseconds clock);
    static constexpr int read_limit = 512;

private:
    bool unicode_;
    termios shell_modes_;
    screen* screen_;
    bool entered_ = false;
    bool has_mouse_ = false;
    /// The bytes of an unfinished character, in a locale that is not UTF-8.
    std::string partial_;
};

} // namespace lexicade::curses
