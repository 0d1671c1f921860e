#pragma once

#include "lexicade/store/import/columns.hpp"

namespace lexicade::importing {

/// What most of a list's rows are like. A row that differs may not be an entry.
struct Habits {
    bool marked = false;
    bool capitalised = false;
    bool single_words = false;
    bool indented = false;
    bool double_spaced = false;
    bool with_clues = false;
    /// Words without a meaning stand among the others.
    bool with_bare_words = false;
    /// `Week 1`, `Week 2`, … are the words themselves.
    bool with_section_names = false;
    /// Each meaning has the line below its word.
    bool meanings_below = false;
    /// Each group of words starts with its name.
    bool with_headings = false;
    /// Where a title of several lines ends, or 0.
    std::size_t last_title_line = 0;
};

Habits habits_of(std::span<const Row> rows, const Layout& layout, const Columns& columns);

} // namespace lexicade::importing
