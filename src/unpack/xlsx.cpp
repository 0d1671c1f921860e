#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/grid.hpp"
#include "lexicade/unpack/number_format.hpp"
#include "lexicade/unpack/refusal.hpp"
#include "lexicade/unpack/relationships.hpp"
#include "lexicade/unpack/xml.hpp"

#include <charconv>
#include <cstdlib>

namespace lexicade::unpacking {
namespace {

/// Excel writes a control character as _x000D_, and the underscore of such a text as _x005F_.
std::string unescape_excel(std::string_view text) {
    constexpr std::size_t length = std::string_view("_x000D_").size();
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto escape = text.substr(at, length);
        unsigned code = 0;
        if (escape.size() == length && escape.starts_with("_x00") && escape.ends_with('_') &&
            std::from_chars(&escape[4], &escape[6], code, 16).ptr == &escape[6] && code < 0x80) {
            plain += static_cast<char>(code);
            at += length - 1;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

/// Joins the runs of a string, and leaves out rPh, the reading that is printed above Japanese.
std::string excel_string(const Element& string) {
    std::string text;
    for (const auto& child : string.children)
        if (child.name == "t")
            text += child.own_text();
        else if (child.name == "r")
            text += child.child("t").own_text();
    return unescape_excel(text);
}

std::vector<std::string> read_shared_strings(const Archive& archive, const std::string& part) {
    std::vector<std::string> strings;
    if (const auto xml = archive(part))
        parse_xml(*xml, part, [&](const Element& element) {
            if (element.name == "si")
                strings.push_back(excel_string(element));
            return element.name == "si";
        });
    return strings;
}

/// What every sheet of a workbook draws on.
struct Workbook {
    std::vector<std::string> shared;
    /// The number format of each cell style.
    std::vector<std::string> formats;
    bool from_1904;
};

std::vector<std::string> read_formats(const Archive& archive, const std::string& part) {
    constexpr std::size_t longest_code = 255;
    const auto styles = parse_xml(archive(part).value_or("<none/>"), part);
    std::map<std::string_view, std::string_view> codes;
    for (const auto* format : styles.child("numFmts").find_all("numFmt"))
        codes[format->attribute("numFmtId")] =
            format->attribute("formatCode").substr(0, longest_code);
    std::vector<std::string> formats;
    for (const auto* style : styles.child("cellXfs").find_all("xf")) {
        const auto id = style->attribute("numFmtId");
        formats.emplace_back(codes.contains(id)
                                 ? codes[id]
                                 : built_in_format(parse_number<unsigned>(id).value_or(0)));
    }
    return formats;
}

std::string excel_cell_text(const Element& cell, const Workbook& workbook) {
    const auto& shared = workbook.shared;
    const auto type = cell.attribute("t");
    if (type == "inlineStr")
        return excel_string(cell.child("is"));
    auto value = cell.child("v").own_text();
    if (value.empty() || type == "e")
        return {};
    if (type == "s") {
        const auto index = parse_number<std::size_t>(value);
        if (!index || *index >= shared.size())
            refuse_damaged("a cell points to a text that is not there");
        return shared[*index];
    }
    // Excel stores the typed words "true" and "false" as booleans.
    if (type == "b")
        return value == "0" ? "FALSE" : "TRUE";
    if (type.empty() || type == "n") {
        char* end = nullptr;
        const double number = std::strtod(value.c_str(), &end);
        const auto style = parse_number<std::size_t>(cell.attribute("s")).value_or(0);
        const auto code = style < workbook.formats.size() ? workbook.formats[style] : "";
        return *end == '\0' ? shown_number(number, code, workbook.from_1904) : value;
    }
    return unescape_excel(value);
}

/// 2 for "B3", and 0 if there are no letters.
std::uint64_t excel_column_number(std::string_view reference) {
    std::uint64_t number = 0;
    // The last column is XFD.
    for (const char letter : reference.substr(0, 3)) {
        if (letter < 'A' || letter > 'Z')
            break;
        number = number * 26 + static_cast<unsigned>(letter - 'A' + 1);
    }
    return number;
}

/// From 1. "A2:A3" has the rows 2 to 3, and starts in column 1.
struct CellRange {
    std::uint64_t column;
    std::uint64_t first_row;
    std::uint64_t last_row;
};

CellRange range_of(const Element& element) {
    const auto corners = split(element.attribute("ref"), ':');
    const auto row_of = [](std::string_view corner) {
        return parse_number<std::uint32_t>(
                   corner.substr(std::min(corner.find_first_of("0123456789"), corner.size())))
            .value_or(0);
    };
    return {excel_column_number(corners.front()), row_of(corners.front()), row_of(corners.back())};
}

/// A table declares its header, and perhaps a row of totals. So does a filter its header.
void read_table(const Element& table, Sheet& sheet, ByteBudget& budget) {
    const auto range = range_of(table);
    if (range.first_row > 0 && table.attribute("headerRowCount") != "0" &&
        (sheet.header_row == 0 || range.first_row < sheet.header_row))
        sheet.header_row = range.first_row;
    if (table.attribute("totalsRowCount") == "1" && range.last_row - 1 < sheet.rows.size())
        budget.set_facts(sheet, range.last_row - 1, {.left_out = "marked as totals"});
}

void read_layout(const Archive& archive, const std::string& part, const Element& worksheet,
                 Sheet& sheet, ByteBudget& budget) {
    for (const auto* merged : worksheet.find_all("mergeCell"))
        if (const auto range = range_of(*merged); range.column > 0 && range.first_row > 0)
            fill_down(sheet, range.column - 1, range.first_row - 1, range.last_row - 1, budget);
    for (const auto* columns : worksheet.find_all("col"))
        if (const auto hidden = columns->attribute("hidden"); hidden == "1" || hidden == "true")
            hide_columns(sheet,
                         parse_number<std::uint32_t>(columns->attribute("min")).value_or(1) - 1,
                         parse_number<std::uint32_t>(columns->attribute("max")).value_or(0));
    read_table(worksheet.child("autoFilter"), sheet, budget);
    auto links = read_relationships(archive, part);
    for (const auto* listed : worksheet.find_all("tablePart")) {
        const auto& table = links.by_id[std::string(listed->attribute("id"))];
        read_table(parse_xml(archive(table).value_or("<none/>"), table), sheet, budget);
    }
}

void read_worksheet(const Archive& archive, const std::string& part, const Workbook& workbook,
                    Sheet& sheet, ByteBudget& budget) {
    // Empty rows and cells are left out. One that does not state its place follows the last.
    std::uint64_t row = 0;
    const auto rest = parse_xml(required_part(archive, part), part, [&](const Element& element) {
        if (element.name != "row")
            return false;
        const auto stated_row = parse_number<std::uint32_t>(element.attribute("r")).value_or(0);
        row = stated_row > 0 ? stated_row : row + 1;
        std::uint64_t column = 0;
        for (const auto* cell : element.find_all("c")) {
            const auto stated_column = excel_column_number(cell->attribute("r"));
            column = stated_column > 0 ? stated_column : column + 1;
            budget.set_cell(sheet, row - 1, column - 1, excel_cell_text(*cell, workbook));
        }
        return true;
    });
    read_layout(archive, part, rest, sheet, budget);
}

} // namespace

std::vector<Sheet> read_xlsx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget) {
    const auto workbook = parse_xml(required_part(archive, main_part), main_part);
    auto links = read_relationships(archive, main_part);
    const auto epoch = workbook.child("workbookPr").attribute("date1904");
    const Workbook shared{read_shared_strings(archive, links.by_type["sharedStrings"]),
                          read_formats(archive, links.by_type["styles"]),
                          epoch == "1" || epoch == "true"};
    std::vector<Sheet> sheets;
    for (const auto* listed : workbook.child("sheets").find_all("sheet")) {
        const auto state = listed->attribute("state");
        if (state == "hidden" || state == "veryHidden")
            continue;
        const auto link = links.by_id.find(std::string(listed->attribute("id")));
        if (link == links.by_id.end())
            refuse_damaged("a sheet is missing");
        sheets.push_back({.name = unescape_excel(listed->attribute("name"))});
        read_worksheet(archive, link->second, shared, sheets.back(), budget);
    }
    return sheets;
}

} // namespace lexicade::unpacking
