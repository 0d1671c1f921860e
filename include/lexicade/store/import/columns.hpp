#pragma once

#include "lexicade/store/import/rows.hpp"

#include <span>

namespace lexicade::importing {

/// Where a row's word and clue are.
struct Columns {
    std::size_t word = 0;
    std::size_t clue = 1;
    /// A row with more cells than this has delimiters in its clue.
    std::size_t width = max_columns;
    /// Runs of tabs only line the meanings up.
    bool aligned = false;
};

/// `names` is the header's cells, if there is one, and `rows` is a sample of what is below it.
Columns choose_columns(std::span<const Cell> names, std::span<const Row> rows, const Layout& layout,
                       const Preamble& preamble, Notes& notes);

/// Moves the row's word and clue into their columns.
void fit_to_columns(Row& row, const Columns& columns);

} // namespace lexicade::importing
