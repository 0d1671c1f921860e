#include "lexicade/import/columns.hpp"
#include "lexicade/import/encoding.hpp"

#include <set>
#include <stdexcept>

namespace lexicade::importing {
namespace {

bool has_one_column(const Sheet& sheet) {
    return at_least(100, sheet.rows, [](const auto& cells) { return cells.size() < 2; });
}

void read_sheet(Sheet& sheet, const ReadOptions& options, ListBuilder& builder) {
    if (sheet.paragraphs || (options.separator && has_one_column(sheet))) {
        std::string text;
        for (const auto& cells : sheet.rows)
            text += join(cells, "\t") + '\n';
        return read_text(decode_text(text, std::nullopt, builder.list.remarks), options, builder);
    }
    RowSource source{.column_names = sheet.column_names,
                     .languages = sheet.languages,
                     .html = sheet.html ? std::optional(true) : std::nullopt,
                     .exported = !sheet.column_names.empty(),
                     .anki = sheet.html,
                     .word_grid = !options.columns.empty() && options.columns[0] == "all"};
    source.next = [&sheet, index = std::size_t{0}]() mutable -> std::optional<InputRow> {
        for (bool after_blank = false; index < sheet.rows.size(); after_blank = true) {
            auto& cells = sheet.rows[index++];
            if (InputRow row{index, std::move(cells), after_blank}; row.filled() > 0)
                return row;
        }
        return std::nullopt;
    };
    read_rows(source, options, builder);
}

/// Commas separate several sheets, unless they are in the name of one.
std::set<std::size_t> find_sheets(const std::vector<std::string>& names, const std::string& given) {
    if (const auto whole = find_name(names, given); whole < names.size())
        return {whole};
    std::set<std::size_t> found;
    for (const auto name : split(given, ',')) {
        const auto index = find_name(names, std::string(trim(name)));
        if (index >= names.size())
            throw std::runtime_error("there is no sheet " + excerpt(name) + ": the sheets are " +
                                     numbered(names));
        found.insert(index);
    }
    return found;
}

} // namespace

void read_sheets(std::vector<Sheet> sheets, const ReadOptions& options, ListBuilder& builder) {
    std::vector<std::string> names;
    std::ptrdiff_t table_rows = 0;
    for (const auto& sheet : sheets) {
        names.push_back(sheet.name);
        table_rows += has_one_column(sheet) ? 0 : std::ssize(sheet.rows);
    }
    const auto chosen =
        options.sheet ? find_sheets(names, *options.sheet) : std::set<std::size_t>{};
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        auto& sheet = sheets[index];
        const auto lines =
            std::ranges::count_if(sheet.rows, [](auto& row) { return !row.empty(); });
        builder.sheet = sheets.size() > 1 ? sheet.name : "";
        // A few lines beside longer tables are a title page or instructions.
        if (!options.sheet && !sheet.html && has_one_column(sheet) && lines < table_rows)
            builder.skip(1, sheet.name, "a sheet of notes");
        else if (!options.sheet || chosen.contains(index))
            read_sheet(sheet, options, builder);
    }
    auto& list = builder.list;
    for (const auto index : chosen)
        list.sheets += (list.sheets.empty() ? "" : ",") + std::to_string(index + 1);
    if (options.sheet)
        list.dialect += " --sheet " + list.sheets;
    if (!options.sheet && sheets.size() > 1)
        list.advice += ", or --sheet (" + numbered(names) + ')';
}

} // namespace lexicade::importing
