#pragma once

#include "lexicade/store/import/habits.hpp"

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
