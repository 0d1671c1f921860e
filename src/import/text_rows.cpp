#include "lexicade/import/text_rows.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/columns.hpp"
#include "lexicade/import/separator.hpp"
#include "lexicade/import/typed.hpp"

#include <stdexcept>

namespace lexicade::importing {
namespace {

using Texts = std::vector<std::string_view>;

constexpr std::size_t max_line_cells = 1'000'000;

/// What is left of the text.
struct Lines {
    std::string_view rest;
    std::size_t number = 1;

    std::string_view peek() const { return rest.substr(0, rest.find('\n')); }

    std::string_view take() {
        const auto line = peek();
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++number;
        return line;
    }

    /// Skips to just after the first `end`, if there is one.
    void skip_past(std::string_view end) {
        for (Lines ahead = *this; !ahead.rest.empty() && ahead.number < number + 100;)
            if (trim(ahead.take()).ends_with(end) && ahead.number > number + 1) {
                *this = ahead;
                return;
            }
    }
};

bool is_rule(std::string_view line) {
    return strip(line, "-=_~*|:+ \t").empty() &&
           (has(line, "--") || has(line, "==") || has(line, "|-") || has(line, ":-"));
}

bool is_comment(std::string_view line) {
    if (!line.starts_with('#'))
        return line.starts_with("//") || line.starts_with("```") || line.starts_with("<!--");
    // `#` alone heads a column of numbers, `#1` is a number, and `#tag<TAB>` has a meaning.
    const auto next = trim(line.substr(1)).substr(0, 1);
    return line.starts_with("# ") ? !has(",;|", next)
                                  : !has(",;|0123456789", next) && !has(strip(line, "\t"), '\t');
}

/// Reads one of Anki's `#key:value` lines or Excel's `sep=;`, and returns whether it was one.
bool read_declaration(std::string_view line, RowSource& source, std::string& column_names) {
    const bool excel = to_lower(strip(line, "\"").substr(0, 4)) == "sep=";
    const auto colon = line.find(excel ? '=' : ':');
    if (!excel && (!line.starts_with('#') || colon == nowhere))
        return false;
    const auto key = excel ? "separator" : to_lower(line.substr(1, colon - 1));
    // A spreadsheet that has saved the file has padded these lines too.
    const auto value = to_lower(strip(line.substr(colon + 1), " \t,;\""));
    if (key == "separator") {
        const auto names = split("tab comma semicolon pipe colon space", ' ');
        const auto index = std::ranges::find(names, value) - names.begin();
        if (index < std::ssize(names))
            source.separator = "\t,;|: "[index];
        else if (value.size() < 2)
            source.separator = strip(line.substr(colon + 1), " \"").substr(0, 1);
    } else if (key == "html") {
        source.html = value == "true";
    } else if (key == "verbatim") {
        source.verbatim = value == "true";
    } else if (key == "columns") {
        column_names = line.substr(colon + 1);
    } else if (const auto column = parse_number<std::size_t>(value);
               key.ends_with(" column") && column) {
        source.ignored_columns.push_back(*column - 1);
    } else if (!is_among(key, " deck notetype tags ") && key != "if matches") {
        return false;
    }
    source.anki = source.exported = source.anki || !excel;
    return true;
}

/// Takes the lines that say how to read the rest, and returns the text of `#columns:`.
std::string take_declarations(Lines& lines, RowSource& source) {
    std::string column_names;
    if (lines.rest.starts_with(word_table_header)) {
        column_names = lines.take();
        source = {.separator = "\t", .html = false, .exported = true, .verbatim = true};
    } else if (lines.peek() == "---") {
        lines.skip_past("---"); // Markdown's front matter
    }
    for (Lines ahead = lines; !ahead.rest.empty() && ahead.number < sample_size;) {
        const auto line = ahead.take();
        if (read_declaration(line, source, column_names))
            lines = ahead;
        else if (!trim(line).empty() && !is_comment(line))
            break;
    }
    return column_names;
}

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

/// By its wording, since a phrase to be learnt may be as long as any meaning.
bool reads_as_meaning(std::string_view line) {
    return count_words(line) > 2 &&
           (line.ends_with('.') || has(line, ", ") || !is_playable_word(line) ||
            is_among(line.substr(0, line.find(' ')), " a an to "));
}

/// Which lines are meanings, under --separator line.
enum class Meanings { on_same_line, every_other_line, indented, rest_of_paragraph };

class Splitter {
public:
    Splitter(Lines lines, bool exported, ListBuilder& builder)
        : lines_(lines), exported_(exported), builder_(&builder) {}

    /// Decides how to split, from the first lines and the separator that was given, if any.
    void choose(const std::optional<std::string>& given, RowSource& source) {
        // With no separator yet, a row is a whole line.
        auto rows = sample();
        marked_ = !exported_ && at_least(50, rows, [](const Row& row) {
            return row.marked || marker_size(row.at(0), true) > 0;
        });
        rows = sample();
        Texts texts;
        for (const auto& row : rows)
            texts.push_back(row.cells[0]);
        if (!exported_ && (!given || given == "line"))
            meanings_ = find_meanings(rows, given.has_value());
        if (meanings_ != Meanings::on_same_line) {
            double_spaced_ = at_least(70, rows, [](const Row& row) { return row.after_blank; });
            source.separator = "line";
            return;
        }
        separator_ = given ? given_separator(*given, texts) : guess_separator(texts);
        if (!given && texts.size() == 1 && separator_.text.empty() && count_words(texts[0]) > 5)
            separator_ = {" ", true};
        separator_.literal = separator_.literal || (exported_ && given);
        any_separator_ = !exported_ && !separator_.is_delimiter() && !separator_.literal;
        markdown_ =
            separator_.text == "|" && std::ranges::count(rows, true, &Row::starts_table) > 0;
        rows = sample();
        source.separator = separator_.text;
        source.word_grid = !exported_ && !markdown_ && is_word_grid(rows);
        // Such separators as a dash occur in meanings too, unless every line has as many.
        const auto width = rows.empty() ? 0 : rows[rows.size() / 2].cells.size();
        const bool columns =
            rows.size() > 2 && separator_.text != " " &&
            at_least(90, rows, [&](auto& row) { return row.cells.size() == width; });
        if (!separator_.is_delimiter() && !source.word_grid && !exported_)
            max_cells_ = columns ? std::max<std::size_t>(width, 2) : 2;
    }

    void split_fully() { max_cells_ = nowhere; }

    std::optional<Row> operator()() {
        auto row = take_row();
        while (row && meanings_ != Meanings::on_same_line) {
            Splitter ahead = *this;
            const auto next = ahead.take_row();
            if (!next || !is_meaning(*next, *row))
                break;
            row->cells.resize(2);
            row->cells[1].append(" ").append(next->cells[0]);
            *this = ahead;
        }
        return row;
    }

private:
    std::vector<Row> sample() const {
        Splitter ahead = *this;
        ahead.builder_ = nullptr;
        ahead.max_cells_ = 100;
        std::vector<Row> rows;
        for (auto row = ahead.take_row(); row && rows.size() < sample_size; row = ahead.take_row())
            rows.push_back(std::move(*row));
        return rows;
    }

    static Meanings find_meanings(const std::vector<Row>& rows, bool given) {
        const auto share = [&](auto test) {
            // Of the lines that look like a word alone, with a line below them.
            std::size_t count = 0;
            for (std::size_t at = 0; at + 1 < rows.size(); ++at)
                if (given ||
                    (is_playable_word(rows[at].at(0)) && !find_strong_split(rows[at].at(0)) &&
                     !find_split(rows[at].at(0), {" "})))
                    count += test(at, rows[at + 1]) ? 1 : 0;
            return count;
        };
        const auto indented =
            share([&](auto at, auto& next) { return !rows[at].indented && next.indented; });
        const auto paragraphs = share([&](auto at, auto& next) {
            return (at == 0 || rows[at].after_blank) && !next.after_blank;
        });
        const auto sentences = share([&](auto at, auto& next) {
            return !reads_as_meaning(rows[at].at(0)) && reads_as_meaning(next.at(0));
        });
        if (indented > 1 && indented * 4 >= rows.size())
            return Meanings::indented;
        if (paragraphs > (given ? 1 : 2) &&
            paragraphs * (given ? 6 : 9) >= rows.size() * (given ? 1 : 4))
            return Meanings::rest_of_paragraph;
        return given || (sentences > 1 && sentences * 3 >= rows.size()) ? Meanings::every_other_line
                                                                        : Meanings::on_same_line;
    }

    bool is_meaning(const Row& row, const Row& word) const {
        if (meanings_ == Meanings::every_other_line)
            return word.cells.size() == 1 && (!row.after_blank || double_spaced_) &&
                   !names_a_list(word.at(0));
        return meanings_ == Meanings::indented ? row.indented : !row.after_blank;
    }

    /// Words are typed in runs, whereas a table's columns are regular or differ in kind.
    bool is_word_grid(const std::vector<Row>& rows) const {
        std::vector<Row> runs;
        Texts cells;
        for (const auto& row : rows) {
            if (row.count_filled() < 2 || names_a_list(row.at(0)))
                continue;
            runs.push_back(row);
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                if (!row.at(column).empty())
                    cells.push_back(row.at(column));
        }
        if (runs.empty() || names_its_columns(runs[0]) || !has(" \t,;", separator_.text) ||
            !at_least(runs.size() == 1 ? 75 : 90, cells, is_wordlike) ||
            !at_least(90, cells, [&](auto cell) { return script_of(cell) == script_of(cells[0]); }))
            return false;
        const auto is_numbered = [](auto& row) { return marker_size(row.at(1), false) > 0; };
        const auto is_spaced = [&](auto& row) {
            return separator_.text == "\t" ? row.at(1).empty() : row.cells[1].starts_with(' ');
        };
        const bool spaced = at_least(60, runs, is_spaced);
        if (marked_ && at_least(60, runs, is_numbered))
            return true;
        if (runs.size() == 1)
            return rows.size() < 3 ? cells.size() > 2 ||
                                         (spaced && separator_.text == "," && !has(cells[1], ' '))
                                   : cells.size() > 3;
        const auto width = runs[0].cells.size();
        const bool ragged = has(",;", separator_.text) && !at_least(60, runs, [&](auto& row) {
                                return row.cells.size() == width;
                            });
        return (spaced || ragged) &&
               at_least(50, runs, [](auto& row) { return row.count_filled() > 2; }) &&
               at_least(66, cells, [](auto cell) { return !has(cell, ' '); });
    }

    std::optional<Row> take_row() {
        for (bool after_blank = false; !lines_.rest.empty(); after_blank = true) {
            Row row{.line = lines_.number, .after_blank = after_blank};
            const auto line = trim(lines_.peek());
            if (!exported_ && line.starts_with("<!--") && !line.ends_with("-->")) {
                if (lines_.skip_past("-->"); lines_.number > row.line)
                    continue;
            }
            const bool comment = exported_ ? line.starts_with('#') : is_comment(line);
            if (comment || line.empty() || is_rule(line) || (markdown_ && !has(line, '|'))) {
                // `# Heading` is plainly no word, but `#tag` might have been one.
                if (builder_ != nullptr && script_of(line) != Script::none && !has(line, "# "))
                    builder_->skip(row.line, line, comment ? "a comment" : "outside the table");
                lines_.take();
                continue;
            }
            split_line(row);
            row.starts_table = !exported_ && is_rule(lines_.peek()) && has(lines_.peek(), '|');
            if (row.count_filled() > 0)
                return row;
        }
        return std::nullopt;
    }

    void split_line(Row& row) {
        auto line = lines_.take();
        const auto indent = line.find_first_not_of(separator_.text == "\t" ? " " : " \t");
        row.indented = has(" \t", line[0]);
        line.remove_prefix(indent);
        const auto marker = exported_ ? 0 : marker_size(line, marked_);
        row.marked = marker > 0;
        // Before a tab, a number is a column like any other.
        if (separator_.text != "\t" || !has(line.substr(0, marker), '\t'))
            line.remove_prefix(marker);
        if (separator_.text == "|" && line.starts_with('|') && trim(line).ends_with('|'))
            line = trim(line).substr(1, trim(line).size() - 2);
        while (true) {
            if (row.cells.size() == max_line_cells)
                throw std::runtime_error("line " + std::to_string(row.line) +
                                         " has over a million cells");
            auto& cell = row.cells.emplace_back();
            const bool quoted = take_quoted(line, cell);
            auto split = row.cells.size() < max_cells_ ? find_split(line, separator_) : Split{};
            if (!split && any_separator_ && row.cells.size() == 1 && !quoted)
                split = find_stray_split(line);
            cell += line.substr(0, split.at);
            if (!split)
                return;
            line.remove_prefix(split.at + split.size);
        }
    }

    /// For a typed line that lacks the file's separator, but plainly has another.
    static Split find_stray_split(std::string_view line) {
        const auto split = has(line, '\t') ? find_split(line, {"\t"}) : find_strong_split(line);
        const bool plain =
            split && !has(",;", split.separator) &&
            (split.separator == "\t" || line.substr(split.at + split.size).starts_with(' '));
        return plain ? split : Split{};
    }

    /// Takes a cell in quotes, which may run over several lines, if one starts the line.
    bool take_quoted(std::string_view& line, std::string& cell) {
        const auto start = line.find_first_not_of(' ');
        if (start == nowhere || line[start] != '"')
            return false;
        const std::string_view text(&line[start + 1], lines_.rest.data() + lines_.rest.size());
        std::string inside;
        std::size_t at = 0;
        for (; at < text.size() && (text[at] != '"' || text.substr(at, 2) == "\"\""); ++at) {
            at += text[at] == '"' ? 1 : 0;
            inside += text[at];
        }
        // Quizlet and typists do not quote, so a quotation mark may be just that.
        const auto line_end = inside.find('\n');
        if (at == text.size() || (line_end != nowhere && separator_.text.empty()) ||
            (!exported_ && inside.find('\t', line_end) != nowhere))
            return false;
        const auto* line_stop = line.data() + line.size();
        Lines after = lines_;
        while (line_stop <= &text[at]) {
            const auto next = after.take();
            line_stop = next.data() + next.size();
        }
        const std::string_view rest(&text[at] + 1, line_stop);
        if (const auto next = strip(rest, " ");
            !next.empty() && (separator_.text.empty() || (!next.starts_with(separator_.text) &&
                                                          !rest.starts_with(separator_.text))))
            return false;
        cell = std::move(inside);
        line = rest;
        lines_ = after;
        return true;
    }

    Lines lines_;
    bool exported_;
    /// Null while looking ahead.
    ListBuilder* builder_;
    Separator separator_;
    Meanings meanings_ = Meanings::on_same_line;
    std::size_t max_cells_ = nowhere;
    bool any_separator_ = false;
    bool marked_ = false;
    bool markdown_ = false;
    bool double_spaced_ = false;
};

} // namespace

RowSource text_rows(std::string& text, const ReadOptions& options, ListBuilder& builder) {
    unfold_cards(text);
    RowSource source;
    Lines lines{text};
    const auto names = take_declarations(lines, source);
    auto given = options.separator;
    if (!given && !source.separator.empty())
        given = source.separator;
    Splitter splitter(lines, source.exported, builder);
    splitter.choose(given, source);
    if (options.columns.size() > 2 || is_all_columns(options))
        splitter.split_fully();
    if (!names.empty())
        for (const auto name : split(names, source.separator.empty() ? '\t' : source.separator[0]))
            source.column_names.emplace_back(strip(name, "\" "));
    source.next = splitter;
    return source;
}

} // namespace lexicade::importing
