#include "lexicade/unpack/grid.hpp"

#include "lexicade/import/columns.hpp"

namespace lexicade::unpacking {

void fill_down(Sheet& sheet, std::uint64_t column, std::uint64_t first_row, std::uint64_t last_row,
               ByteBudget& budget) {
    if (first_row >= sheet.rows.size() || column >= sheet.rows[first_row].size())
        return;
    const auto text = sheet.rows[first_row][column];
    for (auto row = first_row + 1; row <= last_row && row < sheet.rows.size(); ++row)
        if (!sheet.rows[row].empty())
            budget.set_cell(sheet, row, column, text);
}

void hide_columns(Sheet& sheet, std::uint64_t first, std::uint64_t end) {
    for (auto column = first; column < std::min<std::uint64_t>(end, importing::max_columns);
         ++column)
        if (std::ranges::count(sheet.hidden_columns, column) == 0)
            sheet.hidden_columns.push_back(column);
}

} // namespace lexicade::unpacking
