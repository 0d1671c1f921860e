#pragma once

#include <string>

namespace lexicade::curses {

enum class KeyCode {
    character,
    paste,
    enter,
    tab,
    escape,
    /// The last Esc was not that key after all, but the start of the one that follows.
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
    end_of_input,
};

struct Key {
    KeyCode code;
    /// The character, or the start of what was pasted.
    std::string text;

    bool operator==(const Key&) const = default;
};

} // namespace lexicade::curses
