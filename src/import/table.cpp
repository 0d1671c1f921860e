#include "lexicade/import/table.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/columns.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/import/typed.hpp"

namespace lexicade::importing {
namespace {

constexpr std::size_t max_titles = 10;
constexpr std::size_t max_sample_cells = 100'000;

bool is_lone(const Row& row) {
    return row.count_filled() == 1;
}

/// Closes the gaps that tabs leave when they are typed to line meanings up.
void close_gaps(Row& row) {
    const auto is_empty = [](const std::string& cell) { return trim(cell).empty(); };
    const auto first = std::ranges::find_if_not(row.cells, is_empty);
    if (!is_lone(row))
        row.cells.erase(std::remove_if(first, row.cells.end(), is_empty), row.cells.end());
}

std::string as_option(const std::string& separator) {
    if (separator == "\t" || separator == "line")
        return separator == "line" ? separator : "tab";
    const auto clean = separator == " " ? separator : clean_text(separator);
    return has(clean, '\'') ? '"' + clean + '"' : '\'' + clean + '\'';
}

/// Reads one table, by what its first rows show.
class TableReader {
public:
    TableReader(const RowSource& source, const ReadOptions& options, ListBuilder& builder,
                std::vector<Row> sample)
        : source_(source), options_(options), builder_(builder), names_(source.column_names) {
        html_ = source.html.value_or(std::ranges::any_of(sample, [](const Row& row) {
            return std::ranges::any_of(row.cells, looks_like_html);
        }));
        every_cell_ = options.columns.empty() ? source.word_grid : is_all_columns(options);
        find_headings_ = !source.exported && options.header != false;
        const auto header = settle_top(sample);
        std::vector<Row> body;
        for (auto& row : sample)
            if (row.line > last_title_line_ &&
                (!with_meanings_ || !is_lone(row) || source.exported))
                body.push_back(std::move(row));
        settle_widths(body);
        settle_columns(body);
        if (builder.list.dialect.empty() && complaint.empty())
            describe(header, body);
    }

    void read(Row& row) {
        if (!header_.empty() && row.cells == header_)
            return end_entry();
        if (row.line <= last_title_line_ || (find_headings_ && is_heading(row))) {
            end_entry();
            return builder_.skip(row.line, row.first_filled(),
                                 row.line <= last_title_line_ ? "a title" : "a heading");
        }
        if (continues_meaning(row)) {
            ++joined_lines;
            entry_->clue.append(" ").append(text_of(row.cells[0]));
            entry_->clue.resize(entry_->clue.find_last_not_of(' ') + 1);
            return;
        }
        end_entry();
        line_ = row.line;
        if (every_cell_)
            return add_each_cell(row);
        fit(row);
        Entry entry{text_of(row.at(columns_.word)), text_of(row.at(columns_.clue)),
                    text_of(row.at(columns_.example)), text_of(row.at(columns_.pronunciation))};
        if (!source_.verbatim && add_cloze(entry))
            return;
        if (!source_.verbatim && !source_.anki)
            tidy_word(entry);
        entry_ = std::move(entry);
    }

    /// An entry is held back until it is known that its meaning does not run on.
    void end_entry() {
        if (entry_)
            builder_.add(line_, std::move(*entry_));
        entry_.reset();
    }

    /// Why the table cannot be read, if it cannot.
    std::string complaint;
    std::size_t joined_lines = 0;

private:
    /// Finds the header and the titles, and returns whether there is a header.
    bool settle_top(std::span<const Row> rows) {
        auto index = find_headings_ ? find_header(rows) : nowhere;
        if (options_.header == true && index == nowhere) {
            const auto wide = std::ranges::find_if_not(rows, is_lone) - rows.begin();
            index = wide < std::min<std::ptrdiff_t>(std::ssize(rows), max_titles) ? wide : 0;
        }
        if (index != nowhere) {
            names_ = header_ = rows[index].cells;
            last_title_line_ = rows[index].line;
            rows = rows.subspan(index + 1);
        }
        const auto is_small = [](const Row& row) { return starts_small(row.first_filled()); };
        const auto split = std::ssize(rows) - std::ranges::count_if(rows, is_lone);
        const auto bare = std::ranges::count_if(
            rows, [](auto& row) { return is_lone(row) && is_wordlike(row.first_filled()); });
        with_meanings_ = !every_cell_ && split * 2 > bare && split * 5 > std::ssize(rows);
        marked_ =
            std::ranges::count_if(
                rows, [&](auto& row) { return row.marked && (!with_meanings_ || !is_lone(row)); }) *
                2 >=
            (with_meanings_ ? split : std::ssize(rows));
        small_ = at_least(50, rows, is_small);
        sections_ =
            at_least(60, rows, [](auto& row) { return names_a_section(row.first_filled()); });
        double_spaced_ = rows.size() > 1 &&
                         at_least(67, rows.subspan(1), [](auto& row) { return row.after_blank; });
        const auto after_blank = [](const Row& row) { return row.after_blank; };
        grouped_ = small_ && !double_spaced_ && std::ranges::any_of(rows, after_blank) &&
                   !is_small(rows[0]) && at_least(100, rows, [&](auto& row) {
                       return !row.after_blank || !is_small(row) || &row == &rows[1];
                   });
        if (index != nowhere || !find_headings_)
            return index != nowhere;
        for (std::size_t at = 0; at + 1 < rows.size() && at < max_titles; ++at) {
            if (is_title(rows[at], rows[at + 1]))
                last_title_line_ = rows[at].line;
            else if (rows[at].marked || !is_lone(rows[at]) || is_small(rows[at]) || at > 1 ||
                     last_title_line_ > 0 || !names_a_list(rows[at + 1].first_filled()))
                break;
            if (!with_meanings_ && !marked_ && rows[at + 1].after_blank)
                break;
        }
        return false;
    }

    /// A title is unlike the entries in form. Small letters can only save a line from being one.
    bool is_title(const Row& row, const Row& next) const {
        const auto text = row.first_filled();
        const bool apart = next.after_blank && !double_spaced_;
        if (row.marked || sections_)
            return false;
        if (names_a_section(text) || has(text, "___") || row.at(1).starts_with("___"))
            return true;
        if (starts_small(text) && count_words(text) < 4)
            return false;
        if (marked_ || (is_lone(row) && (apart || names_a_list(text))))
            return true;
        // `Paris<TAB>` is how a word without a meaning is written among words with one.
        if (is_lone(row))
            return every_cell_ || grouped_ ||
                   (with_meanings_ && (source_.separator != "\t" || row.cells.size() != 2));
        const bool announces =
            names_a_list(text) || is_among(text, " Vocabulary Spelling Topic Title Theme ");
        return announces && (apart || (source_.separator != "\t" && small_));
    }

    bool is_heading(const Row& row) const {
        const auto text = row.first_filled();
        if (row.marked || text.empty())
            return false;
        if (!sections_ && (is_lone(row) || !has("\t,;|", source_.separator)) &&
            names_a_section(text))
            return true;
        if (!is_lone(row))
            return false;
        if ((text.ends_with(':') && row.cells.size() == 1) ||
            (text.starts_with('[') && text.ends_with(']')) ||
            (text.starts_with("==") && text.ends_with("==")) ||
            (text.starts_with("--") && text.ends_with("--")))
            return true;
        const bool apart = row.after_blank && !double_spaced_;

        return !starts_small(text) && !row.indented &&
               ((apart && (with_meanings_ || grouped_)) ||
                (marked_ && (apart || count_words(text) < 4)));
    }

    /// Quizlet does not quote a meaning that has line breaks, and typists wrap long ones.
    bool continues_meaning(const Row& row) const {
        if (!entry_ || entry_->clue.empty() || !with_meanings_ || source_.exported ||
            source_.separator.empty() || row.cells.size() > 1 ||
            (row.marked && marked_ && !row.indented))
            return false;
        const auto text = row.at(0);
        const bool tabs = source_.separator == "\t";
        if (row.after_blank)
            return tabs && count_words(text) > 3;
        if (has(",;:", entry_->clue.back()) || row.indented || row.marked != marked_)
            return true;
        const bool sentence = text.ends_with('.') || text.starts_with('(') ||
                              (tabs && text.find_first_of(",;") != nowhere);
        return !has(",;", source_.separator) &&
               (sentence || count_words(text) > (tabs ? 2U : 3U) || (tabs && !is_wordlike(text)));
    }

    void settle_widths(std::vector<Row>& rows) {
        lined_up_ = source_.separator == "\t" && names_.empty() && !source_.exported &&
                    options_.columns.empty() &&
                    at_least(100, rows, [](const Row& row) { return row.count_filled() < 3; });
        if (has(",;", source_.separator) && !source_.separator.empty() && !source_.exported) {
            width_ = std::max<std::size_t>(names_.size(), 2);
            while (names_.empty() &&
                   at_least(80, rows, [&](auto& row) { return row.cells.size() > width_; }) &&
                   width_ < 100)
                ++width_;
        }
    }

    void settle_columns(std::vector<Row>& rows) {
        for (auto& row : rows) {
            if (lined_up_)
                close_gaps(row);
            row.cells.resize(std::min(row.cells.size(), width_));
            for (auto& cell : row.cells)
                cell = text_of(cell);
            for (const auto column : source_.ignored_columns)
                if (column < row.cells.size())
                    row.cells[column].clear();
        }
        columns_ = source_.verbatim ? Columns{0, 1, 2, 3} : guess_columns(names_, rows);
        // A list may start with words alone.
        if (columns_.clue == nowhere && names_.empty() && source_.ignored_columns.empty() &&
            at_least(100, rows, [&](auto& row) { return row.at(columns_.word + 1).empty(); }))
            columns_.clue = columns_.word + 1;
        if (options_.columns.empty() || every_cell_)
            return;
        std::vector<std::size_t> given;
        for (const auto& name : options_.columns) {
            const auto column = given.emplace_back(find_name(names_, name));
            if (column >= std::max(names_.size(), widest(rows)))
                complaint = "there is no column " + excerpt(name) + ": " + listed_columns(rows);
        }
        if (std::ranges::count(given, columns_.pronunciation) > 0)
            columns_.pronunciation = nowhere;
        given.resize(3, nowhere);
        columns_ = {given[0], given[1], given[2], columns_.pronunciation};
    }

    static std::size_t widest(const std::vector<Row>& rows) {
        std::size_t width = 0;
        for (const auto& row : rows)
            width = std::max(width, row.cells.size());
        return width;
    }

    std::string listed_columns(const std::vector<Row>& rows) const {
        const auto& cells = names_.empty() && !rows.empty() ? rows[0].cells : names_;
        std::vector<std::string> listed;
        for (std::size_t column = 0; column < std::min<std::size_t>(cells.size(), 12); ++column)
            listed.push_back(std::to_string(column + 1) + ' ' + excerpt(cells[column]));
        return (names_.empty() ? "the first row has " : "the columns are ") + join(listed, ", ") +
               (cells.size() > listed.size() ? " and more" : "");
    }

    void describe(bool header, const std::vector<Row>& rows) {
        const auto width = widest(rows);
        std::string columns = every_cell_ ? "all" : std::to_string(columns_.word + 1);
        if (!every_cell_ && columns_.clue < width)
            for (const auto column : {columns_.clue, columns_.example})
                columns += column < width ? ',' + std::to_string(column + 1) : "";
        std::vector<std::string> options;
        if (!source_.separator.empty())
            options.push_back("--separator " + as_option(source_.separator));
        if (header || (!source_.exported && last_title_line_ == 0))
            options.emplace_back(header ? "--header" : "--no-header");
        options.push_back("--columns " + columns);
        builder_.list.dialect = join(options, " ");

        const std::string other_header = header ? "--no-header" : "--header";
        if (every_cell_)
            builder_.list.advice = "--columns 1,2";
        else if (width > 2)
            builder_.list.advice = "other --columns (" + listed_columns(rows) + ')';
        else if (width == 2)
            builder_.list.advice = "--reverse, " + other_header + " or another --separator";
        else
            builder_.list.advice = "--separator TEXT, --separator line or " + other_header;
    }

    /// A comma in a meaning that was typed without quotes makes a cell too many.
    void fit(Row& row) const {
        if (lined_up_)
            close_gaps(row);
        if (row.cells.size() <= width_ || (columns_.clue + 1 != width_ && width_ > 2) ||
            columns_.clue >= width_)
            return;
        const auto first = row.cells.begin() + static_cast<std::ptrdiff_t>(columns_.clue);
        const auto last = first + static_cast<std::ptrdiff_t>(row.cells.size() - width_ + 1);
        *first =
            std::string(strip(join({first, last}, source_.separator), source_.separator + ' '));
        row.cells.erase(first + 1, last);
    }

    std::string text_of(std::string_view cell) const {
        if (!source_.verbatim)
            return plain_text(cell, html_);
        // format_word_table puts an apostrophe before what a spreadsheet would take for a formula.
        const auto start = cell.find_first_not_of('\'');
        const bool guarded =
            !source_.anki && start > 0 && start != nowhere && has("=+-@", cell[start]);
        return clean_text(cell.substr(guarded ? 1 : 0));
    }

    bool add_cloze(Entry& entry) {
        const auto deletions = cloze_entries(entry.word);
        for (const auto& deletion : deletions)
            builder_.add(line_, {deletion.word, clean_text(deletion.clue + ' ' + entry.clue)});
        entry.clue = without_cloze(entry.clue);
        entry.example = without_cloze(entry.example);
        return !deletions.empty();
    }

    void add_each_cell(const Row& row) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            auto word = row.at(column);
            word.remove_prefix(marker_size(word, false));
            // The last word of a sentence: `cat, dog, and fox.`
            if (column + 1 == row.cells.size() && !word.empty()) {
                word.remove_prefix(word.starts_with("and ") ? 4 : 0);
                word.remove_suffix(word.find('.') == word.size() - 1 ? 1 : 0);
            }
            Entry entry{text_of(word)};
            tidy_word(entry);
            if (!entry.word.empty())
                builder_.add(row.line, std::move(entry));
        }
    }

    const RowSource& source_;
    const ReadOptions& options_;
    ListBuilder& builder_;
    std::vector<std::string> names_;
    std::vector<std::string> header_;
    Columns columns_;
    /// The number of cells that a row should have.
    std::size_t width_ = nowhere;
    std::size_t last_title_line_ = 0;
    bool html_ = false;
    bool every_cell_ = false;
    bool find_headings_ = false;
    bool lined_up_ = false;
    // What most rows are like.
    bool with_meanings_ = false;
    bool marked_ = false;
    bool small_ = false;
    bool sections_ = false;
    bool double_spaced_ = false;
    /// Its words are in groups with a blank line between, and each group has a name.
    bool grouped_ = false;

    std::optional<Entry> entry_;
    std::size_t line_ = 0;
};

} // namespace

std::string read_rows(const RowSource& source, const ReadOptions& options, ListBuilder& builder) {
    std::string complaint;
    std::size_t joined_lines = 0;
    for (auto row = source.next(); row;) {
        std::vector<Row> sample;
        std::size_t cells = 0;
        do {
            cells += sample.emplace_back(std::move(*row)).cells.size();
            row = source.next();
        } while (row && !row->starts_table && sample.size() < sample_size &&
                 cells < max_sample_cells);

        TableReader table(source, options, builder, sample);
        const bool readable = table.complaint.empty();
        for (auto& early : sample)
            if (readable)
                table.read(early);
        for (; row && !row->starts_table; row = source.next())
            if (readable)
                table.read(*row);
        table.end_entry();
        joined_lines += table.joined_lines;
        complaint = readable ? complaint : table.complaint;
    }
    if (joined_lines > 0)
        builder.list.remarks.push_back(count_of(static_cast<long long>(joined_lines), "line") +
                                       " joined to the meaning above");
    return complaint;
}

} // namespace lexicade::importing
