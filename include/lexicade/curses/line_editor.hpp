#pragma once

#include "lexicade/curses/key.hpp"

namespace lexicade::curses {

class LineEditor {
public:
    /// False if it is not an editing key.
    bool press(const Key& key);
    /// False, and nothing changes, if the line would grow too long.
    bool insert(const std::string& text);
    std::string take();

    bool empty() const { return before_.empty() && after_.empty(); }
    std::string text() const { return before_ + after_; }
    const std::string& before_cursor() const { return before_; }
    const std::string& after_cursor() const { return after_; }

private:
    std::string before_;
    std::string after_;
};

} // namespace lexicade::curses
