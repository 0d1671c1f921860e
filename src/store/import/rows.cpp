#include "lexicade/store/import/rows.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/html.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

/// The first quotation mark after the opening one that is not doubled. A search ends at the next
/// opening mark at the latest, so no text is searched twice.
std::size_t closing_quote(std::string_view text) {
    auto at = text.find('"', 1);
    while (at != nowhere && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    return at;
}

std::size_t end_of_cell(std::string_view text, std::size_t at, char delimiter) {
    while (at < text.size() && text[at] != delimiter && text[at] != '\n')
        ++at;
    return at;
}

/// As in a spreadsheet's only column.
Cell unquoted(std::string_view text) {
    const auto bare = trim(text);
    if (bare.starts_with('"') && closing_quote(bare) == bare.size() - 1)
        return {bare.substr(1, bare.size() - 2), true};
    return {text};
}

std::string without_doubled_quotes(std::string_view raw) {
    std::string text;
    for (std::size_t at = 0; at < raw.size(); at += raw.substr(at).starts_with("\"\"") ? 2 : 1)
        text += raw[at];
    return text;
}

/// People who type a list change their separator now and then.
Split stray_separator(std::string_view line) {
    const auto split = find_any_separator(line);
    if (!split)
        return {};
    const auto after = line.substr(split.at + split.size);
    const bool clear = split.separator == Separator::tab || after.starts_with(' ');
    const bool prose = split.separator == Separator::comma ||
                       split.separator == Separator::semicolon ||
                       count_words(line.substr(0, split.at)) > 3;
    return clear && !prose ? split : Split{};
}

void split_at(Row& row, std::string_view line, const Split& split) {
    row.cells.clear();
    row.cells.push_back(unquoted(line.substr(0, split.at)));
    row.cells.push_back(unquoted(line.substr(split.at + split.size)));
}

void split_at_stray_separator(Row& row, std::string_view line) {
    if (const auto split = stray_separator(line)) {
        split_at(row, line, split);
        row.doubt = "with a separator that the other lines do not use";
    }
}

} // namespace

Cell spanning(const Cell& first, const Cell& last) {
    return {{first.written.data(), last.written.data() + last.written.size()}};
}

std::string_view Row::at(std::size_t column) const {
    return column < cells.size() ? trim(cells[column].raw) : std::string_view{};
}

std::string_view Row::first_filled() const {
    const auto filled = std::ranges::find_if_not(cells, &Cell::empty);
    return filled == cells.end() ? std::string_view{} : trim(filled->raw);
}

std::size_t Row::count_filled() const {
    return cells.size() - std::ranges::count_if(cells, &Cell::empty);
}

bool RowReader::next(Row& row) {
    for (row.after_blank = false; !lines_.empty(); row.after_blank = true) {
        if (lines_.rest.front() == '\n') {
            lines_.take();
            continue;
        }
        read_row(row);
        if (row.simple || !std::ranges::all_of(row.cells, &Cell::empty))
            return true;
    }
    return false;
}

void RowReader::read_row(Row& row) {
    const auto whole = lines_.peek();
    row.simple = is_simple_word(whole);
    const auto line = row.simple ? whole : trim(whole);
    const auto marker = row.simple || layout_.anki ? 0 : marker_before_cells(line);
    row.line = lines_.number;
    row.text = line;
    row.cells.clear();
    row.indented = line.data() != whole.data();
    row.marked = marker > 0;
    row.comment = !row.simple && is_comment(line) && (!layout_.anki || line.starts_with('#'));
    row.doubt = {};
    if (row.simple || row.comment || layout_.delimiter == 0) {
        if (row.simple)
            row.cells.push_back({line});
        else
            split_once(row, line.substr(marker));
        lines_.skip(whole);
        return;
    }
    if (row.marked)
        lines_.rest.remove_prefix(static_cast<std::size_t>(line.data() - whole.data()) + marker);
    take_cells(row);
    // Quizlet's meanings run on in lines that have no tab, but may well have a colon.
    if (row.cells.size() == 1 && !row.cells[0].quoted && layout_.delimiter != '\t' && !layout_.anki)
        split_at_stray_separator(row, line.substr(marker));
}

/// A number with a cell to itself is a column, which the header may count.
std::size_t RowReader::marker_before_cells(std::string_view line) const {
    const auto size = marker_size(line, layout_.marked);
    if (size == 0 || size == line.size())
        return 0;
    const bool own_cell =
        layout_.delimiter != 0 && line.substr(0, size + 1).find(layout_.delimiter) != nowhere;
    return own_cell ? 0 : size;
}

void RowReader::split_once(Row& row, std::string_view line) const {
    if (const auto split = find_separator(line, layout_.separator); split && !row.comment)
        return split_at(row, line, split);
    row.cells.push_back(unquoted(line));
    if (layout_.separator != Separator::none && !row.comment && !layout_.anki)
        split_at_stray_separator(row, line);
}

void RowReader::take_cells(Row& row) {
    while (true) {
        const auto cell = take_cell(row);
        if (row.cells.size() < max_columns)
            row.cells.push_back(cell);
        else if (!cell.empty())
            row.cells.back() = spanning(row.cells.back(), cell);
        if (!lines_.rest.starts_with(layout_.delimiter))
            break;
        lines_.rest.remove_prefix(1);
    }
    lines_.take();
}

Cell RowReader::take_cell(Row& row) {
    const char delimiter = layout_.delimiter;
    auto& rest = lines_.rest;
    const auto take = [&](std::size_t size) {
        const auto taken = rest.substr(0, size);
        rest.remove_prefix(taken.size());
        return taken;
    };
    const auto open = delimiter == ' ' ? 0 : std::min(rest.find_first_not_of(' '), rest.size());
    if (!rest.substr(open).starts_with('"'))
        return {take(end_of_cell(rest, 0, delimiter))};

    const auto inside = rest.substr(open + 1, closing_quote(rest.substr(open)) - 1);
    const auto close = open + 1 + inside.size();
    const auto end = end_of_cell(rest, close, delimiter);
    const auto later_lines = inside.substr(std::min(inside.find('\n'), inside.size()));
    const bool swallows_rows = later_lines.find(delimiter) != nowhere && !layout_.anki;
    // Quizlet quotes nothing: a mark in its meaning pairs with one rows below only by chance.
    if (trim(rest.substr(close, end - close)) == "\"" && !(swallows_rows && delimiter == '\t')) {
        if (swallows_rows)
            row.doubt = "and what follows as one row, up to the closing quotation mark";
        lines_.number += std::ranges::count(later_lines, '\n');
        return {inside, true, take(end)};
    }
    if (delimiter == '\t')
        return {take(end_of_cell(rest, 0, delimiter))};
    if (later_lines.empty() && close < rest.size())
        return {take(end)};
    row.doubt = "as one row, though its quotation mark is never closed";
    take(open + 1);
    // A word ends at the delimiter; a meaning was quoted because it holds one.
    return {take(end_of_cell(rest, 0, row.cells.empty() ? delimiter : '\n')), true};
}

std::vector<Row> sample_rows(RowReader reader) {
    std::vector<Row> rows;
    for (Row row; rows.size() < sample_size && reader.next(row);)
        if (!row.comment)
            rows.push_back(row);
    return rows;
}

std::string text_of(const Cell& cell, const Layout& layout) {
    if (is_simple_word(cell.raw))
        return std::string(cell.raw);
    if (!cell.quoted && !layout.html && !layout.anki)
        return clean_text(cell.raw);
    const auto text = cell.quoted ? without_doubled_quotes(cell.raw) : std::string(cell.raw);
    if (layout.html)
        return clean_text(html_to_text(text));
    return clean_text(layout.anki ? without_sounds(text) : text);
}

} // namespace lexicade::importing
