#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/refusal.hpp"
#include "lexicade/unpack/xml.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace lexicade::unpacking {
namespace {

void append_calc_text(const Element& element, std::string& text) {
    for (const auto& child : element.children)
        if (child.name.empty())
            text += child.text;
        else if (child.name == "s")
            text += ' ';
        else if (child.name == "tab")
            text += '\t';
        else if (child.name == "line-break")
            text += '\n';
        else if (child.name != "annotation" && child.name != "ruby-text")
            append_calc_text(child, text);
}

/// Only direct children count: deeper paragraphs belong to a comment or a drawing.
std::string calc_cell_text(const Element& cell) {
    std::string text;
    for (const auto& child : cell.children)
        if (child.name == "p") {
            std::string line;
            append_calc_text(child, line);
            append_piece(text, "\n", line);
        }
    return text;
}

std::uint64_t repeats_of(const Element& element, std::string_view attribute) {
    return std::max(parse_number<std::uint32_t>(element.attribute(attribute)).value_or(1), 1U);
}

/// Returns how many rows it stands for. Equal neighbours are written once, with a count, and the
/// empty ones at the end of a sheet count billions of cells.
std::uint64_t add_calc_row(const Element& row, std::uint64_t first_row, Sheet& sheet,
                           ByteBudget& budget) {
    const auto rows = repeats_of(row, "number-rows-repeated");
    std::uint64_t column = 0;
    for (const auto& cell : row.children) {
        if (cell.name != "table-cell" && cell.name != "covered-table-cell")
            continue;
        const auto columns = repeats_of(cell, "number-columns-repeated");
        const auto text = cell.name == "table-cell" ? calc_cell_text(cell) : "";
        for (std::uint64_t down = 0; down < rows && !text.empty(); ++down)
            for (std::uint64_t across = 0; across < columns; ++across)
                budget.set_cell(sheet, first_row + down, column + across, text);
        column += columns;
    }
    return rows;
}

} // namespace

std::vector<Sheet> read_ods(const Archive& archive, ByteBudget& budget) {
    if (archive("META-INF/manifest.xml").value_or("").find(":encryption-data") != std::string::npos)
        refuse_password();

    std::vector<Sheet> sheets;
    std::set<std::string, std::less<>> hiding_styles;
    Sheet sheet;
    std::uint64_t next_row = 0;
    parse_xml(required_part(archive, "content.xml"), "content.xml", [&](const Element& element) {
        if (element.name == "table-row") {
            next_row += add_calc_row(element, next_row, sheet, budget);
        } else if (element.name == "table") {
            sheet.name = element.attribute("name");
            if (!hiding_styles.contains(element.attribute("style-name")))
                sheets.push_back(std::move(sheet));
            sheet = {};
            next_row = 0;
        } else if (element.name == "style") {
            if (element.child("table-properties").attribute("display") == "false")
                hiding_styles.emplace(element.attribute("name"));
        } else {
            return false;
        }
        return true;
    });
    return sheets;
}

} // namespace lexicade::unpacking
