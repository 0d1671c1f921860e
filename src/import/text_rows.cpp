#include "lexicade/core/unicode.hpp"
#include "lexicade/import/columns.hpp"
#include "lexicade/import/declarations.hpp"
#include "lexicade/import/meanings_below.hpp"
#include "lexicade/import/wording.hpp"

#include <stdexcept>

namespace lexicade::importing {
namespace {

/// Quizlet can export its cards on one line, with semicolons between.
void unfold_cards(std::string& text) {
    const auto line = strip(text, " \n;");
    if (has(line, '\n') || !has(line, ';') || std::ranges::count(text, ';') < 2)
        return;
    auto cards = split(line.substr(0, 10'000), ';');
    cards.resize(cards.size() - (line.size() > 10'000 ? 1 : 0));
    const auto separator = guess_separator(cards);
    if (at_least(100, cards, [&](auto card) { return bool(find_split(card, separator)); }))
        std::ranges::replace(text, ';', '\n');
}

std::vector<InputRow> first_rows(Splitter splitter) {
    std::vector<InputRow> rows;
    for (auto row = splitter.next_row(); row && rows.size() < sample_size;
         row = splitter.next_row()) {
        row->cells.resize(std::min(row->cells.size(), max_columns));
        rows.push_back(std::move(*row));
    }
    return rows;
}

void refuse_markup(const std::vector<InputRow>& lines) {
    if (const auto first = lines.empty() ? "" : lines[0].at(0);
        is_among(first, " [ { [{ ") || first.ends_with("= [") || first.ends_with("= {"))
        throw std::runtime_error("line " + std::to_string(lines[0].line) +
                                 " looks like JSON with other text before it: remove that text");
    const auto is_of_table = [](const InputRow& line) {
        return is_among(line.at(0).substr(0, 3), " <tr <td </t ");
    };
    if (at_least(50, lines, is_of_table))
        throw std::runtime_error("it is a table in HTML: open it in a browser, and copy the table "
                                 "into a spreadsheet or a text file");
}

/// Whether the lines are several words each, rather than a table.
bool is_word_grid(std::vector<InputRow> rows, const std::string& separator) {
    const auto line_count = rows.size();
    std::erase_if(rows,
                  [](const InputRow& row) { return row.is_lone() || names_a_list(row.at(0)); });
    std::vector<std::string_view> cells;
    for (const auto& row : rows)
        for (const auto& cell : row.cells)
            if (!trim(cell).empty())
                cells.push_back(trim(cell));
    const auto is_like_first = [&](std::string_view cell) {
        return is_wordlike(cell) && (script_of(cell) == script_of(cells[0]) ||
                                     (rows.size() == 1 && cells.size() > many_commas));
    };
    if (!has(" \t,;", separator) || !at_least(rows.size() == 1 ? 75 : 90, cells, is_like_first) ||
        names_its_columns(rows[0]))
        return false;
    // `1. cat<TAB>3. owl`
    if (at_least(60, rows,
                 [](auto& row) { return row.marked && marker_size(row.at(1), false) > 0; }))
        return true;
    const bool spaced = at_least(60, rows, [](const InputRow& row) {
        return row.cells[1].empty() || row.cells[1][0] == ' ';
    });
    // `cat, dog`
    if (rows.size() == 1 && cells.size() == 2)
        return line_count < 3 && spaced && separator == "," && !has(cells[1], ' ');
    if (rows.size() == 1)
        return line_count < 3 || cells.size() > 3;
    // A table's rows are of one length, and have no spaces after their commas.
    const auto is_even = [&](const InputRow& row) {
        return row.cells.size() == rows[0].cells.size();
    };
    return (spaced || (has(",;", separator) && !at_least(60, rows, is_even))) &&
           at_least(50, rows, [](const InputRow& row) { return row.filled() > 2; }) &&
           at_least(66, cells, [](std::string_view cell) { return !has(cell, ' '); });
}

/// Whether tabs were typed to line the text up. A program writes as many in every row.
bool is_lined_up(const std::vector<InputRow>& rows) {
    const auto is_even = [&](const InputRow& row) {
        return row.cells.size() == rows[rows.size() / 2].cells.size();
    };
    const auto has_gap = [](const InputRow& row) { return row.at(1).empty() && !row.is_lone(); };
    return at_least(80, rows, [](const InputRow& row) { return row.filled() < 3; }) ||
           (at_least(50, rows, has_gap) && !at_least(80, rows, is_even));
}

/// The header's number of cells, or else the number that nearly every line reaches.
std::size_t usual_width(std::vector<InputRow> rows, const ReadOptions& options) {
    std::size_t width = 2;
    for (const auto& column : options.columns)
        width = std::max(width, parse_number<std::size_t>(column).value_or(0));
    if (const auto header = find_header(rows); header != nowhere)
        return std::max(width, rows[header].cells.size());
    std::erase_if(rows, [](const InputRow& row) { return row.is_lone(); });
    // One line of prose shows nothing about columns.
    if (rows.size() == 1 && rows[0].cells[1].starts_with(' '))
        return width;
    while (at_least(80, rows, [&](auto& row) { return row.cells.size() > width; }))
        ++width;
    return width;
}

/// A spreadsheet that saves Anki's file keeps the declaration, but may use another separator. That
/// one then splits every row, and the declared one does not.
Separator saved_separator(Splitter splitter) {
    auto declared = splitter.separator;
    const auto is_split = [](const InputRow& row) {
        return row.cells.size() > 1 && !row.cells[1].starts_with(' ');
    };
    if (at_least(50, first_rows(splitter), is_split))
        return declared;
    for (const auto* other : {"\t", ";", ","}) {
        splitter.separator = {other, true};
        if (at_least(100, first_rows(splitter), is_split))
            return splitter.separator;
    }
    return declared;
}

/// Settles how lines are split into cells. `lines` are the file's first lines, unsplit.
void settle_cells(Splitter& splitter, const std::vector<InputRow>& lines,
                  const ReadOptions& options, RowSource& source) {
    std::vector<std::string_view> texts;
    texts.reserve(lines.size());
    for (const auto& line : lines)
        texts.emplace_back(line.cells[0]);
    auto& separator = splitter.separator;
    separator = source.separator.empty() ? guess_separator(texts)
                                         : given_separator(source.separator, texts);
    // The tabs of a Markdown table only line its bars up.
    const bool has_table = std::ranges::any_of(lines, &InputRow::starts_table);
    if (has_table && source.separator.empty() &&
        at_least(50, texts, [](std::string_view text) { return has(text, '|'); }))
        separator = {"|"};
    if (source.anki && !source.verbatim && !options.separator)
        separator = saved_separator(splitter);
    // One long line can only be words with spaces between.
    if (separator.text.empty() && texts.size() == 1 && count_words(texts[0]) > 5)
        separator = {" ", true};
    separator.literal = separator.literal || source.exported;
    // `cat-gato` looks just like `ice-cream`, so among dashes only the option can split it.
    splitter.bare_hyphens = options.separator == "-";
    const bool dashes_only = separator.text == "-" && !separator.literal && !splitter.bare_hyphens;
    source.separator = dashes_only ? " - " : separator.text;
    splitter.markdown = separator.text == "|" && has_table;
    const auto rows = first_rows(splitter);
    source.word_grid = options.columns.empty()
                           ? !splitter.exported && is_word_grid(rows, separator.text)
                           : options.columns[0] == "all";
    // Under a header, a number before a word is part of its cell.
    if (separator.is_delimiter() && !rows.empty() && names_its_columns(rows[0]))
        splitter.mostly_marked = false;
    if (source.exported || source.word_grid || separator.text == "|")
        return;
    if (separator.text == "\t")
        splitter.lined_up = is_lined_up(rows);
    else
        splitter.width =
            usual_width(separator.text == " " ? std::vector<InputRow>{} : rows, options);
}

/// The text and the builder must outlive the result.
RowSource text_rows(std::string& text, const ReadOptions& options, ListBuilder& builder) {
    if (!options.exact)
        unfold_cards(text);
    RowSource source;
    Splitter splitter{{text}};
    const auto declared = take_declarations(splitter.lines, source);
    // In a program's export, a soft line end stands inside a field.
    if (!source.exported)
        std::ranges::replace(text, '\v', '\n');
    source.separator = options.separator.value_or(source.separator);
    splitter.exported = source.exported || options.exact;
    splitter.exact = options.exact;
    const bool given_line = source.separator == "line";
    auto below = Below::no;
    if (auto notes = unfold_headings(splitter.lines.rest, given_line);
        notes && !splitter.exported) {
        text = std::move(notes->text);
        splitter.lines.rest = text;
        below = given_line || source.separator.empty() ? notes->below : Below::no;
    }
    // With no separator yet, a row is a whole line.
    const auto whole_lines = first_rows(splitter);
    const auto is_marked = [](const InputRow& row) {
        return row.marked || marker_size(row.at(0), true) > 0;
    };
    // One line makes no numbering: `12 months` is an entry.
    splitter.mostly_marked =
        at_least(50, whole_lines, is_marked) && std::ranges::count_if(whole_lines, is_marked) > 1;
    const auto lines = first_rows(splitter);
    if (!splitter.exported)
        refuse_markup(lines);

    if (below == Below::no && (given_line || (source.separator.empty() && !splitter.exported)))
        below = find_meanings_below(lines, given_line);
    if (below == Below::no)
        settle_cells(splitter, lines, options, source);
    else
        source.separator = "line";
    // Until now it has only looked ahead, and had nothing to report.
    splitter.builder = &builder;
    if (below == Below::no)
        source.next = [splitter]() mutable { return splitter.next_row(); };
    else
        source.next = paired_rows(splitter, below, lines);
    Splitter header{.lines = {declared.column_names},
                    .exported = true,
                    .exact = true,
                    .separator = splitter.separator};
    if (auto names = header.next_row())
        source.column_names = std::move(names->cells);
    source.exported = splitter.exported;
    source.anki = source.anki || options.exact;
    sort_notes(source, declared, options, builder);
    return source;
}

} // namespace

void read_text(std::string text, const ReadOptions& options, ListBuilder& builder) {
    // Reserved, since a vector that grows holds its entries twice for a moment. The cap keeps a
    // file of blank lines from reserving too much.
    constexpr std::size_t shortest_line = 6;
    builder.list.entries.reserve(
        std::min<std::size_t>(std::ranges::count(text, '\n'), text.size() / shortest_line));
    read_rows(text_rows(text, options, builder), options, builder);
}

} // namespace lexicade::importing
