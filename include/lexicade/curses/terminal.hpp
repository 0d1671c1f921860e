#pragma once

#include "lexicade/curses/key_decoder.hpp"
#include "lexicade/layout/line.hpp"

struct screen;

namespace lexicade::curses {

/// Whether input and output are a terminal that can place its cursor.
bool is_available();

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

    /// By OSC 52, which works over ssh too. A terminal that does not know it does nothing.
    static void copy_to_clipboard(std::string_view text);

    /// Asks the kernel for the size, whatever LINES and COLUMNS say, and tells ncurses.
    Area measure() const;

    /// Reads what is waiting, up to a limit so that a flood cannot stop the clock. Returns how
    /// many bytes and keys that was.
    static int read_into(KeyDecoder& decoder, Milliseconds clock);
    static constexpr int read_limit = 512;

private:
    bool unicode_;
    screen* screen_;
    bool entered_ = false;
};

} // namespace lexicade::curses
