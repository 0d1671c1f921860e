#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/relationships.hpp"
#include "lexicade/unpack/xml.hpp"

#include <algorithm>
#include <set>

namespace lexicade::unpacking {
namespace {

using StyleIds = std::set<std::string, std::less<>>;

/// A style's id is in the writer's language, but the name of a built-in one is always English.
StyleIds read_heading_styles(const Archive& archive, const std::string& part) {
    StyleIds ids;
    if (const auto xml = archive(part))
        parse_xml(*xml, part, [&](const Element& element) {
            if (element.name != "style")
                return false;
            const auto name = element.child("name").attribute("val");
            for (const auto* start : {"heading ", "Heading ", "Title", "Subtitle", "toc "})
                if (name.starts_with(start))
                    ids.emplace(element.attribute("styleId"));
            return true;
        });
    return ids;
}

/// Formatting, deleted text, readings above Japanese, and the second copy of a text box.
bool is_unseen_in_word(std::string_view name) {
    return name == "rPr" || name == "tabs" || name == "del" || name == "moveFrom" || name == "rt" ||
           name == "Fallback";
}

void append_word_text(const Element& element, std::string& text) {
    for (const auto& child : element.children)
        if (child.name == "t")
            text += child.own_text();
        else if (child.name == "tab" || child.name == "ptab")
            text += '\t';
        else if (child.name == "br" || child.name == "cr")
            text += '\n';
        else if (child.name == "noBreakHyphen")
            text += '-';
        else if (child.name == "p" || child.name == "heading")
            text += '\n' + child.text + '\n';
        else
            append_word_text(child, text);
}

/// Leaves a "p" or a "heading" with nothing but its text, since the runs take far more memory.
void flatten_paragraph(Element& paragraph, const StyleIds& heading_styles) {
    const auto style = paragraph.child("pPr").child("pStyle").attribute("val");
    Element flat{.name = heading_styles.contains(style) ? "heading" : "p"};
    append_word_text(paragraph, flat.text);
    paragraph = std::move(flat);
}

using Paragraphs = std::vector<const Element*>;

struct WordTables {
    ByteBudget& budget;
    std::vector<Sheet> sheets;
};

void read_word_table(const Element& table, Paragraphs& around, WordTables& tables);

void read_word_blocks(const Element& parent, Paragraphs& paragraphs, WordTables& tables) {
    for (const auto& child : parent.children)
        if (child.name == "p" || child.name == "heading")
            paragraphs.push_back(&child);
        else if (child.name == "tbl")
            read_word_table(child, paragraphs, tables);
        else
            read_word_blocks(child, paragraphs, tables);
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
        auto column = grid_columns(rows[row]->child("trPr").child("gridBefore"), 0);
        for (const auto* cell : rows[row]->find_all("tc")) {
            Paragraphs paragraphs;
            read_word_blocks(*cell, paragraphs, tables);
            std::string text;
            for (const auto* paragraph : paragraphs)
                append_piece(text, "\n", paragraph->text);
            tables.budget.set_cell(sheet, row, column, text);
            column += grid_columns(cell->child("tcPr").child("gridSpan"), 1);
        }
    }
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
        const auto text = is_kept ? std::string_view(paragraph->text) : "";
        for (std::size_t start = 0; start <= text.size();) {
            const auto end = std::min(text.find('\n', start), text.size());
            budget.set_cell(sheet, row++, 0, text.substr(start, end - start));
            start = end + 1;
        }
    }
    return sheet;
}

std::ptrdiff_t count_filled_rows(const Sheet& sheet) {
    return std::ranges::count_if(sheet.rows, [](const auto& row) { return !row.empty(); });
}

} // namespace

std::vector<Sheet> read_docx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget) {
    const auto heading_styles =
        read_heading_styles(archive, read_relationships(archive, main_part).by_type["styles"]);
    const auto document =
        parse_xml(required_part(archive, main_part), main_part, [&](Element& element) {
            if (element.name == "p")
                flatten_paragraph(element, heading_styles);
            return is_unseen_in_word(element.name);
        });

    Paragraphs paragraphs;
    WordTables tables{budget};
    read_word_blocks(document.child("body"), paragraphs, tables);

    // Where the tables hold most of the document, the text around them is titles and instructions.
    auto text = sheet_of_lines(paragraphs, budget);
    std::ptrdiff_t table_rows = 0;
    for (const auto& sheet : tables.sheets)
        table_rows += count_filled_rows(sheet);
    if (count_filled_rows(text) > table_rows)
        tables.sheets.push_back(std::move(text));
    return std::move(tables.sheets);
}

} // namespace lexicade::unpacking
