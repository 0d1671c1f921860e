#pragma once

#include "lexicade/store/import/notes.hpp"

namespace lexicade::importing {

/// The net under all the other rules: a layout that they do not know leaves entries that look
/// wrong, and the owner hears of the first.
class Doubts {
public:
    void weigh(std::size_t line, const Entry& entry);
    /// `entries` counts those that were too plain to weigh, too.
    void report(Notes& notes, std::size_t entries) const;

private:
    struct Kind {
        std::size_t count = 0;
        std::size_t first_line = 0;
        std::string example;

        void add(std::size_t line, const std::string& text);
    };

    Kind odd_;
    Kind hyphenated_;
    Kind numbered_clues_;
};

} // namespace lexicade::importing
