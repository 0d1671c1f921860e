#include "lexicade/import/splitter.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/wording.hpp"

#include <stdexcept>

namespace lexicade::importing {
namespace {

constexpr std::size_t max_line_cells = 1'000'000;

std::string_view after_spaces(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

bool is_rule(std::string_view line) {
    // A Japanese keyboard types this for a hyphen.
    if (line.starts_with("ーー") && decode_utf8(line).find_first_not_of(U"ー ") == nowhere)
        return true;
    return strip(line, "-=_~*|:+ \t").empty() &&
           (line == "-" || has(line, "--") || has(line, "==") || has(line, ":-") ||
            (has(line, '|') && has(line, '-')));
}

/// `line` is what is left after `column` cells.
Split find_cell_end(const Splitter& splitter, std::string_view line, std::size_t column) {
    const auto& separator = splitter.separator;
    if (column + 1 == splitter.width && !separator.is_delimiter())
        return {};
    const auto split = find_split(line, separator);
    if (split || separator.is_delimiter() || separator.literal || splitter.width != 2)
        return split;
    // A typed line may lack the file's separator, but plainly have another.
    if (has(line, '\t'))
        return {line.find('\t'), 1};
    const auto other = find_strong_split(line);
    if (other && line.substr(other.at + other.size).starts_with(' '))
        return other;
    return splitter.bare_hyphens ? find_split(line, {"-", true}) : Split{};
}

/// Takes a cell in CSV's quotes, which may run over several lines, if one starts the line. Quizlet
/// and typists do not quote, so a quotation mark that does not close a cell is just text.
std::optional<std::string> take_quoted(Splitter& splitter, std::string_view& line) {
    if (!after_spaces(line).starts_with('"'))
        return std::nullopt;
    LineCursor after = splitter.lines;
    auto rest = line.substr(line.find('"') + 1);
    std::string cell;
    for (auto quote = rest.find('"'); quote == nowhere || rest.substr(quote, 2) == "\"\"";
         quote = rest.find('"')) {
        if (quote != nowhere) {
            cell += rest.substr(0, quote + 1);
            rest.remove_prefix(quote + 2);
            continue;
        }
        const auto next = after.peek();
        if (after.rest.empty() || splitter.separator.text.empty() ||
            (!splitter.exported && has(next.substr(0, next.find('"')), '\t')))
            return std::nullopt;
        cell.append(rest) += '\n';
        rest = after.take();
    }
    cell += rest.substr(0, rest.find('"'));
    rest.remove_prefix(rest.find('"') + 1);
    const auto next = after_spaces(rest);
    if (!next.empty() &&
        !next.starts_with(splitter.separator.text.empty() ? "\t" : splitter.separator.text) &&
        splitter.separator.text != " ")
        return std::nullopt;
    line = rest;
    splitter.lines = after;
    return cell;
}

/// A comma in a cell that was typed without quotes makes a cell too many. It is likelier to be one
/// with a space after it, unless all have one.
void rejoin_extra_cells(InputRow& row, const Splitter& splitter) {
    const auto is_spaced = [](const std::string& cell) { return cell.starts_with(' '); };
    while (row.cells.size() > splitter.width && trim(row.cells.back()).empty())
        row.cells.pop_back();
    const bool tight = !std::all_of(row.cells.begin() + 1, row.cells.end(), is_spaced);
    auto extra = row.cells.size() - splitter.width;
    std::vector<std::string> cells;
    for (auto& cell : row.cells) {
        if (extra > 0 && !cells.empty() &&
            (cells.size() == splitter.width || (tight && is_spaced(cell)))) {
            cells.back() += splitter.separator.text + cell;
            --extra;
        } else {
            cells.push_back(std::move(cell));
        }
    }
    row.cells = std::move(cells);
}

void split_cells(Splitter& splitter, std::string_view line, InputRow& row) {
    while (row.cells.size() < max_line_cells) {
        auto cell = take_quoted(splitter, line).value_or("");
        const auto split = find_cell_end(splitter, line, row.cells.size());
        cell += line.substr(0, split.at);
        row.cells.push_back(std::move(cell));
        if (!split) {
            if (row.cells.size() > splitter.width)
                rejoin_extra_cells(row, splitter);
            return;
        }
        line.remove_prefix(split.at + split.size);
        if (splitter.lined_up && !trim(row.cells.back()).empty())
            line = trim(line);
    }
    throw std::runtime_error("line " + std::to_string(row.line) + " has a million cells or more");
}

void split_line(Splitter& splitter, InputRow& row) {
    const bool tabs = splitter.separator.text == "\t";
    auto line = splitter.lines.take();
    row.indented = has(" \t", line[0]);
    line.remove_prefix(line.find_first_not_of(tabs ? " " : " \t"));
    const auto marker = splitter.exported ? 0 : marker_size(line, splitter.mostly_marked);
    row.marked = marker > 0;
    if (splitter.builder != nullptr && marker > 1 && has(digits, line[0]) &&
        strip(line.substr(0, marker), "0123456789 ").empty())
        splitter.builder->remark(
            "numbers before the words were left out (to keep them, try --exact)");
    // Before a tab, a number is a column like any other.
    if (!tabs || !has(line.substr(0, marker), '\t'))
        line.remove_prefix(marker);
    if (splitter.separator.text == "|" && line.starts_with('|') &&
        (splitter.markdown || trim(line).ends_with('|')))
        line.remove_prefix(1);
    split_cells(splitter, line, row);
    const auto below = splitter.lines.peek();
    // Within a table, `| - | - |` is an empty row.
    const bool empty_row = splitter.in_table && has(below, "| - ");
    row.starts_table = !splitter.exported && has(below, '|') && is_rule(below) && !empty_row;
    splitter.in_table = splitter.in_table || row.starts_table;
    row.above_marker = splitter.mostly_marked &&
                       marker_size(strip(splitter.lines.rest.substr(0, 20), " \n"), false) > 0;
}

} // namespace

std::string_view LineCursor::take() {
    const auto line = peek();
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    ++number;
    return line;
}

bool LineCursor::skip_block(std::string_view ending) {
    LineCursor ahead = *this;
    for (ahead.take(); !ahead.rest.empty() && ahead.number < number + 50;) {
        if (trim(ahead.take()).ends_with(ending)) {
            *this = ahead;
            return true;
        }
    }
    return false;
}

bool is_comment(std::string_view line) {
    if (!line.starts_with('#'))
        return line.starts_with("//") || line.starts_with("```") || line.starts_with("<!--") ||
               line.starts_with("% ") || line.starts_with("![") || line.starts_with("[![") ||
               (line.starts_with('[') && has(line, "]: http"));
    // `#` alone heads a column of numbers, `#1` is a number, and `#tag<TAB>` has a meaning.
    const auto next = trim(line.substr(1)).substr(0, 1);
    return !has(",;|", next) && (line[1] == ' ' || (!has(digits, next) && !has(line, '\t')));
}

std::optional<InputRow> Splitter::next_row() {
    for (bool after_blank = false; !lines.rest.empty(); after_blank = true) {
        InputRow row{.line = lines.number, .after_blank = after_blank};
        const auto line = trim(lines.peek());
        in_table = in_table && has(line, '|');
        const bool comment = exported ? !exact && line.starts_with('#') : is_comment(line);
        if (comment && line.starts_with("<!--") && !has(line, "-->") && lines.skip_block("-->"))
            continue;
        const bool blank = line.empty() || is_rule(line);
        if (comment || blank || (markdown && !has(line, '|'))) {
            // `# Heading` is plainly no word, but `#tag` might have been one.
            if (builder != nullptr && !blank && script_of(line) != Script::none && !has(line, "# "))
                builder->skip(row.line, line, comment ? "a comment" : "outside the table");
            lines.take();
            continue;
        }
        split_line(*this, row);
        if (row.filled() > 0)
            return row;
    }
    return std::nullopt;
}

} // namespace lexicade::importing
