#pragma once

#include "lexicade/unpack/byte_budget.hpp"

// What workbooks and documents alike say of their cells. Rows and columns count from 0.
namespace lexicade::unpacking {

/// A cell that is merged with those below it stands in each of their rows that has anything else.
void fill_down(Sheet& sheet, std::uint64_t column, std::uint64_t first_row, std::uint64_t last_row,
               ByteBudget& budget);

/// Up to, but not including, the end.
void hide_columns(Sheet& sheet, std::uint64_t first, std::uint64_t end);

} // namespace lexicade::unpacking
