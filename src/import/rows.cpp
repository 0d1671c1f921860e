#include "lexicade/import/rows.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::importing {

std::string_view Row::at(std::size_t column) const {
    return column < cells.size() ? trim(cells[column]) : std::string_view{};
}

std::size_t Row::count_filled() const {
    return std::ranges::count_if(cells, [](const auto& cell) { return !trim(cell).empty(); });
}

std::string_view Row::first_filled() const {
    const auto cell = std::ranges::find_if(cells, [](auto& text) { return !trim(text).empty(); });
    return cell == cells.end() ? std::string_view{} : trim(*cell);
}

} // namespace lexicade::importing
