#pragma once

#include <string>

namespace lexicade::curses {

enum class KeyCode {
    character,
    paste,
    enter,
    tab,
    escape,
    /// The Esc just reported was really the start of the next key, split by a slow link.
    escape_taken_back,
    backspace,
    erase,
    erase_word,
    erase_line,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    redraw,
    speak,
    end_of_input,
    click,
    wheel_up,
    wheel_down,
};

struct Key {
    KeyCode code;
    /// The character, or the start of what was pasted.
    std::string text;
    /// Where a click was, from 0.
    int column = 0;
    int row = 0;

    bool operator==(const Key&) const = default;
};

} // namespace lexicade::curses
