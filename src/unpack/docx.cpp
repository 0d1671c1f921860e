#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/docx_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/grid.hpp"

#include <algorithm>

namespace lexicade::unpacking {
namespace {

using Paragraphs = std::vector<const Element*>;

struct WordTables {
    ByteBudget& budget;
    std::vector<Sheet> sheets;
};

void read_word_table(const Element& table, Paragraphs& around, WordTables& tables);

void read_word_blocks(const Element& parent, Paragraphs& paragraphs, WordTables& tables) {
    for (const auto& child : parent.children) {
        if (child.name == "p" || child.name == "heading")
            paragraphs.push_back(&child);
        if (child.name == "tbl")
            read_word_table(child, paragraphs, tables);
        else
            read_word_blocks(child, paragraphs, tables);
    }
}

std::uint64_t grid_columns(const Element& setting, std::uint16_t otherwise) {
    return parse_number<std::uint16_t>(setting.attribute("val")).value_or(otherwise);
}

void read_word_table(const Element& table, Paragraphs& around, WordTables& tables) {
    const auto rows = table.find_all("tr");
    // A table of one column is only a frame around some paragraphs.
    if (std::ranges::none_of(rows, [](auto* row) { return row->find_all("tc").size() > 1; }))
        return read_word_blocks(table, around, tables);
    Sheet sheet;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto& settings = rows[row]->child("trPr");
        if (is_switched_on(settings.child("tblHeader")) && sheet.header_row == row &&
            row + 1 < rows.size())
            sheet.header_row = row + 1;
        auto column = grid_columns(settings.child("gridBefore"), 0);
        std::vector<std::uint64_t> merged_with_above;
        for (const auto* cell : rows[row]->find_all("tc")) {
            Paragraphs paragraphs;
            read_word_blocks(*cell, paragraphs, tables);
            std::string text;
            for (const auto* paragraph : paragraphs)
                append_piece(text, "\n", paragraph->text);
            tables.budget.set_cell(sheet, row, column, text);
            const auto& merging = cell->child("tcPr").child("vMerge");
            if (!merging.name.empty() && merging.attribute("val") != "restart" && row > 0)
                merged_with_above.push_back(column);
            column += grid_columns(cell->child("tcPr").child("gridSpan"), 1);
        }
        for (const auto merged : merged_with_above)
            fill_down(sheet, merged, row - 1, row, tables.budget);
    }
    // Some writers mark every row to be repeated.
    if (sheet.header_row + 1 == rows.size() && sheet.header_row > 1)
        sheet.header_row = 0;
    sheet.name = "Table " + std::to_string(tables.sheets.size() + 1);
    if (!sheet.rows.empty())
        tables.sheets.push_back(std::move(sheet));
}

/// Headings name the parts of a list, unless there are so many that they must be its words.
bool headings_are_words(const Paragraphs& paragraphs) {
    std::size_t filled = 0;
    std::size_t headings = 0;
    for (const auto* paragraph : paragraphs)
        if (!is_blank(paragraph->text)) {
            ++filled;
            headings += paragraph->name == "heading" ? 1 : 0;
        }
    return headings > 2 && headings * 3 >= filled;
}

Sheet sheet_of_lines(const Paragraphs& paragraphs, ByteBudget& budget) {
    Sheet sheet{.name = "Text", .paragraphs = true};
    const bool keep_headings = headings_are_words(paragraphs);
    std::uint64_t row = 0;
    for (const auto* paragraph : paragraphs) {
        const bool is_kept = keep_headings || paragraph->name != "heading";
        auto text = is_kept ? paragraph->text : "";
        if (const auto level = parse_number<std::size_t>(paragraph->attribute("level"));
            level && !is_blank(text))
            text.insert(0, std::string(2 * *level, ' ') + "• ");
        for (std::size_t start = 0; start <= text.size();) {
            const auto end = std::min(text.find('\n', start), text.size());
            budget.set_cell(sheet, row++, 0, std::string_view(text).substr(start, end - start));
            start = end + 1;
        }
    }
    return sheet;
}

} // namespace

std::vector<Sheet> read_docx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget) {
    const auto document = read_word_document(archive, main_part);
    Paragraphs paragraphs;
    WordTables tables{budget};
    read_word_blocks(document.child("body"), paragraphs, tables);
    tables.sheets.push_back(sheet_of_lines(paragraphs, budget));
    return std::move(tables.sheets);
}

} // namespace lexicade::unpacking
