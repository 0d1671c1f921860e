#include "lexicade/core/unicode.hpp"
#include "lexicade/import/columns.hpp"
#include "lexicade/import/encoding.hpp"

#include <set>
#include <stdexcept>

namespace lexicade::importing {
namespace {

bool has_one_column(const Sheet& sheet) {
    return at_least(100, sheet.rows, [](const auto& cells) { return cells.size() < 2; });
}

/// With `--separator`, a sheet of one column is lines of text, and so is one whose cells each hold
/// a word and its meaning.
bool holds_lines(const Sheet& sheet, const ReadOptions& options) {
    const auto has_pairs = [&](const auto& cells) {
        return std::ranges::all_of(
            cells, [&](auto& cell) { return cell.empty() || has(cell, *options.separator); });
    };
    return sheet.paragraphs ||
           (options.separator && (has_one_column(sheet) || at_least(80, sheet.rows, has_pairs)));
}

void read_sheet(Sheet sheet, const ReadOptions& options, ListBuilder& builder) {
    if (holds_lines(sheet, options)) {
        std::string text;
        for (const auto& cells : sheet.rows)
            text += join(cells, "\n") + '\n';
        auto of_text = options;
        of_text.sheet.reset();
        return read_text(decode_text(text, std::nullopt, builder.list.remarks), of_text, builder);
    }
    RowSource source{.column_names = sheet.column_names,
                     .languages = sheet.languages,
                     .ignored_columns = sheet.hidden_columns,
                     .shown_columns = sheet.shown_columns,
                     .states_word = sheet.states_word,
                     .header_line = sheet.header_row,
                     .html = sheet.anki ? std::optional(false) : std::nullopt,
                     .exported = !sheet.column_names.empty() || options.exact,
                     .anki = sheet.anki || options.exact,
                     .word_grid = !options.columns.empty() && options.columns[0] == "all"};
    source.next = [&, index = std::size_t{0}]() mutable -> std::optional<InputRow> {
        for (bool after_blank = false; index < sheet.rows.size(); after_blank = true) {
            const auto facts = index < sheet.facts.size() ? sheet.facts[index] : RowFacts{};
            auto& cells = sheet.rows[index++];
            InputRow row{facts.number > 0 ? facts.number : index, std::move(cells), after_blank};
            if (facts.rest_days >= 0)
                row.review = {facts.rest_days, Date(std::chrono::days(facts.last_review))};
            if (row.filled() > 0 && facts.left_out.empty())
                return row;
            if (row.filled() > 0)
                builder.skip(row.line, row.first(),
                             *builder.stated_reasons.insert(facts.left_out).first);
        }
        return std::nullopt;
    };
    builder.out_of_order = sheet.anki;
    read_rows(std::move(source), options, builder);
}

/// A few lines beside longer tables are a title page or instructions, unless they are entries too.
bool is_notes(const Sheet& sheet, std::ptrdiff_t table_rows, const ReadOptions& options) {
    const auto lines = std::ranges::count_if(sheet.rows, [](auto& row) { return !row.empty(); });
    if (sheet.anki || !has_one_column(sheet) || lines >= table_rows)
        return false;
    ListBuilder trial(true);
    if (sheet.paragraphs && lines > 2)
        read_sheet(sheet, options, trial);
    return std::ssize(trial.list.entries) < lines;
}

/// Empties the rows that are in none of those decks, lessons or tags. Returns whether any is left.
bool keep_groups(Sheet& sheet, const std::string& chosen) {
    bool found = false;
    for (std::size_t row = 0; row < sheet.rows.size(); ++row)
        if (row < sheet.facts.size() && is_in_chosen_group(sheet.facts[row].groups, chosen))
            found = true;
        else
            sheet.rows[row].clear();
    return found;
}

/// Commas separate several sheets, unless they are in the name of one. Empty if any is missing.
std::set<std::size_t> find_sheets(const std::vector<std::string>& names, const std::string& given) {
    if (const auto whole = find_name(names, given); whole < names.size())
        return {whole};
    std::set<std::size_t> found;
    for (const auto name : split(given, ','))
        found.insert(find_name(names, std::string(trim(name))));
    return *found.rbegin() < names.size() ? found : std::set<std::size_t>{};
}

/// Leaves only the rows that --sheet names, and returns how to name them again.
std::string keep_chosen(std::vector<Sheet>& sheets, const std::vector<std::string>& parts,
                        const std::string& given) {
    const auto chosen = find_sheets({parts.begin(), parts.begin() + std::ssize(sheets)}, given);
    std::vector<std::string> numbers;
    bool in_a_group = false;
    for (std::size_t index = 0; index < sheets.size(); ++index)
        if (chosen.contains(index))
            numbers.push_back(std::to_string(index + 1));
        else
            in_a_group = keep_groups(sheets[index], chosen.empty() ? given : "") || in_a_group;
    if (chosen.empty() && !in_a_group)
        throw std::runtime_error("there is no sheet " + excerpt(given) + ": the sheets are " +
                                 numbered(parts));
    return in_a_group ? clean_text(given) : join(numbers, ",");
}

} // namespace

bool is_in_chosen_group(const std::vector<std::string>& groups, const std::string& chosen) {
    const auto path = [](std::string_view name) { return "::" + to_lower(trim(name)) + "::"; };
    auto names = split(chosen, ',');
    names.emplace_back(chosen);
    for (const auto& group : groups)
        for (const auto name : names)
            if (!name.empty() && has(path(group), path(name)))
                return true;
    return false;
}

void read_sheets(std::vector<Sheet> sheets, const ReadOptions& options, ListBuilder& builder) {
    auto& parts = builder.list.parts;
    std::set<std::string> decks;
    std::ptrdiff_t table_rows = 0;
    for (const auto& sheet : sheets) {
        parts.push_back(clean_text(sheet.name));
        table_rows += has_one_column(sheet) ? 0 : std::ssize(sheet.rows);
        for (const auto& facts : sheet.facts)
            if (!facts.groups.empty() && !facts.groups.front().empty())
                decks.insert(facts.groups.front());
    }
    if (decks.size() > 1)
        std::ranges::transform(decks, std::back_inserter(parts), clean_text);
    if (options.sheet)
        builder.chosen_parts = keep_chosen(sheets, parts, *options.sheet);
    for (auto& sheet : sheets) {
        builder.sheet = sheets.size() > 1 ? sheet.name : "";
        if (!options.sheet && is_notes(sheet, table_rows, options))
            builder.skip(1, sheet.name, "a sheet of notes");
        else if (std::ranges::any_of(sheet.rows, [](auto& row) { return !row.empty(); }))
            read_sheet(std::move(sheet), options, builder);
    }
    if (!options.sheet && parts.size() > 1)
        builder.list.advice += ", or --sheet (" + numbered(parts) + ')';
    // One sheet is the whole file.
    if (sheets.size() == 1)
        parts.erase(parts.begin());
}

} // namespace lexicade::importing
