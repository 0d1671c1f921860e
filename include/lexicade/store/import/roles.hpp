#pragma once

#include "lexicade/store/import/columns.hpp"

namespace lexicade::importing {

enum class Role {
    entry,
    /// An entry, though it could be a title.
    entry_or_title,
    /// An entry, though it could be the end of the meaning above.
    entry_or_spill,
    title,
    heading,
    comment,
    /// The end of the meaning above.
    spill,
};

/// What most of a list's rows are like. A row that differs may not be an entry.
struct Habits {
    bool marked = false;
    bool capitalised = false;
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

Habits habits_of(std::span<const Row> rows, const Columns& columns);

/// What is known when a row's role is judged.
struct Surroundings {
    Layout layout;
    Columns columns;
    Habits habits;
    /// Null at the end of the list.
    const Row* next = nullptr;
    /// The entry just above, if nothing has come between.
    const Entry* above = nullptr;
    bool at_top = true;
    bool after_title = false;
};

Role role_of(const Row& row, const Surroundings& around);

} // namespace lexicade::importing
