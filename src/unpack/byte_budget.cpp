#include "lexicade/unpack/byte_budget.hpp"

#include "lexicade/unpack/cell_text.hpp"

#include <stdexcept>

namespace lexicade::unpacking {
namespace {

[[noreturn]] void refuse_size(const std::string& what, std::size_t limit) {
    throw std::runtime_error("too large: " + what + " more than " + std::to_string(limit >> 20) +
                             " MiB; export a smaller part of it");
}

} // namespace

void ByteBudget::count_unpacked(std::uint64_t bytes) {
    if (bytes > limit_ - unpacked_)
        refuse_size("its text unpacks to", limit_);
    unpacked_ += bytes;
}

void ByteBudget::count_kept(std::uint64_t bytes) {
    if (bytes > limit_ - kept_)
        refuse_size("its rows would take", limit_);
    kept_ += bytes;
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

} // namespace lexicade::unpacking
