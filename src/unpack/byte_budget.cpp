#include "lexicade/unpack/byte_budget.hpp"

#include "lexicade/unpack/cell_text.hpp"

#include <stdexcept>

namespace lexicade::unpacking {

void ByteBudget::spend(std::uint64_t& spent, std::uint64_t bytes, std::string_view what) const {
    if (bytes > limit_ - spent)
        throw std::runtime_error("too large: " + std::string(what) + " more than " +
                                 std::to_string(limit_ >> 20) +
                                 " MiB; export a smaller part of it");
    spent += bytes;
}

void ByteBudget::set_cell(Sheet& sheet, std::uint64_t row, std::uint64_t column,
                          std::string_view text) {
    if (is_blank(text))
        return;
    if (row >= sheet.rows.size()) {
        count_kept((row + 1 - sheet.rows.size()) * sizeof(std::vector<std::string>));
        sheet.rows.resize(row + 1);
    }
    auto& cells = sheet.rows[row];
    if (column >= cells.size()) {
        count_kept((column + 1 - cells.size()) * sizeof(std::string));
        cells.resize(column + 1);
    }
    count_kept(text.size());
    cells[column] = text;
}

void ByteBudget::set_facts(Sheet& sheet, std::uint64_t row, importing::RowFacts facts) {
    if (row >= sheet.facts.size()) {
        count_kept((row + 1 - sheet.facts.size()) * sizeof facts);
        sheet.facts.resize(row + 1);
    }
    for (const auto& group : facts.groups)
        count_kept(sizeof(std::string) + group.size());
    sheet.facts[row] = std::move(facts);
}

} // namespace lexicade::unpacking
