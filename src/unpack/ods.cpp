#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/grid.hpp"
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
    // A formula that has failed has a second value-type, of LibreOffice's own.
    if (std::ranges::count(cell.attributes,
                           std::pair<std::string, std::string>("value-type", "error")) > 0)
        return text;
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

/// A sheet while it is read. Equal neighbours are written once, with a count, and the empty ones at
/// the end of a sheet count billions of cells.
class CalcSheet {
public:
    void add_columns(const Element& columns) {
        const auto first = std::exchange(
            next_column_, next_column_ + repeats_of(columns, "number-columns-repeated"));
        if (columns.attribute("visibility") == "collapse")
            hide_columns(sheet_, first, next_column_);
    }

    void add_row(const Element& row, ByteBudget& budget) {
        const auto rows = repeats_of(row, "number-rows-repeated");
        std::uint64_t column = 0;
        for (const auto& cell : row.children) {
            if (cell.name != "table-cell" && cell.name != "covered-table-cell")
                continue;
            const auto columns = repeats_of(cell, "number-columns-repeated");
            const auto text = cell.name == "table-cell" ? calc_cell_text(cell) : "";
            for (std::uint64_t down = 0; down < rows && !text.empty(); ++down)
                for (std::uint64_t across = 0; across < columns; ++across)
                    budget.set_cell(sheet_, next_row_ + down, column + across, text);
            if (const auto spanned = repeats_of(cell, "number-rows-spanned"); spanned > 1)
                merged_.push_back({column, next_row_, next_row_ + spanned - 1});
            column += columns;
        }
        next_row_ += rows;
    }

    void end_header() {
        sheet_.header_row = std::min<std::uint64_t>(next_row_, sheet_.rows.size());
    }

    Sheet finish(std::string_view name, ByteBudget& budget) && {
        for (const auto& [column, first_row, last_row] : merged_)
            fill_down(sheet_, column, first_row, last_row, budget);
        sheet_.name = name;
        return std::move(sheet_);
    }

private:
    Sheet sheet_;
    std::uint64_t next_row_ = 0;
    std::uint64_t next_column_ = 0;
    std::vector<std::array<std::uint64_t, 3>> merged_;
};

} // namespace

std::vector<Sheet> read_ods(const Archive& archive, ByteBudget& budget) {
    if (archive("META-INF/manifest.xml").value_or("").find(":encryption-data") != std::string::npos)
        refuse_password();

    std::vector<Sheet> sheets;
    std::set<std::string, std::less<>> hiding_styles;
    CalcSheet sheet;
    parse_xml(required_part(archive, "content.xml"), "content.xml", [&](const Element& element) {
        if (element.name == "table-row") {
            sheet.add_row(element, budget);
        } else if (element.name == "table-column") {
            sheet.add_columns(element);
        } else if (element.name == "table-header-rows") {
            sheet.end_header();
        } else if (element.name == "table") {
            if (!hiding_styles.contains(element.attribute("style-name")))
                sheets.push_back(std::move(sheet).finish(element.attribute("name"), budget));
            sheet = {};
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
