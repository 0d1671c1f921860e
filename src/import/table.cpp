#include "lexicade/core/unicode.hpp"
#include "lexicade/import/columns.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/import/outline.hpp"
#include "lexicade/import/typed.hpp"

#include <utility>

namespace lexicade::importing {
namespace {

constexpr std::size_t max_sample_cells = 100'000;

/// What is settled from a table's first rows.
struct Plan {
    const RowSource& source;
    Outline outline;
    /// Empty if there is none.
    Row header;
    std::size_t last_title_line = 0;
    /// Whether some rows may be titles or headings.
    bool typed = false;
    bool html = false;
    /// Empty if a column that was asked for is missing.
    std::optional<Columns> columns;

    std::string text_of(std::string_view cell) const {
        if (!source.verbatim)
            return plain_text(cell, html);
        // format_word_table puts an apostrophe before what a spreadsheet would take for a formula.
        const auto start = cell.find_first_not_of('\'');
        const bool guarded =
            !source.anki && start > 0 && start != nowhere && has("=+-@", cell[start]);
        return clean_text(cell.substr(guarded ? 1 : 0));
    }
};

std::string separator_option(const std::string& separator) {
    if (separator.empty())
        return "";
    if (separator == "\t" || separator == "line")
        return separator == "line" ? "--separator line " : "--separator tab ";
    const auto quote = has(separator, '\'') ? '"' : '\'';
    return "--separator " + (quote + (separator == " " ? separator : clean_text(separator))) +
           quote + ' ';
}

/// `shown` has a cell for each column: its name, or else its first value.
void describe(const Plan& plan, const std::vector<std::string>& shown, WordList& list) {
    const bool header = !plan.header.cells.empty();
    list.dialect = separator_option(plan.source.separator);
    if (header || (!plan.source.exported && plan.last_title_line == 0))
        list.dialect += header ? "--header " : "--no-header ";
    list.dialect +=
        "--columns " + (plan.source.word_grid ? "all" : std::to_string(plan.columns->word + 1));
    for (const auto column : {plan.columns->clue, plan.columns->example})
        if (!plan.source.word_grid && column < shown.size() && plan.columns->clue < shown.size())
            list.dialect += ',' + std::to_string(column + 1);

    const std::string other_header =
        header || plan.last_title_line > 0 ? "--no-header" : "--header";
    if (plan.source.word_grid)
        list.advice = "--columns 1,2";
    else if (shown.size() > 2 ||
             (shown.size() == 2 && (plan.source.exported || plan.columns->clue > 1)))
        list.advice = "other --columns (" + numbered(shown) + ')';
    else if (shown.size() == 2)
        list.advice = "--reverse, " + other_header +
                      (plan.source.separator.empty() ? " or --columns" : " or another --separator");
    else
        list.advice = "--separator TEXT, --separator line or " + other_header;
}

/// The guess supplies only the pronunciation, for which there is no option.
std::optional<Columns> given_columns(const ReadOptions& options,
                                     const std::vector<std::string>& names,
                                     const std::vector<std::string>& shown, const Columns& guess,
                                     std::string& complaint) {
    std::vector<std::size_t> given;
    for (const auto& name : options.columns) {
        if (given.emplace_back(find_name(names, name)) >= shown.size()) {
            complaint = "there is no column " + excerpt(name) + ", only " + numbered(shown);
            return std::nullopt;
        }
    }
    const bool taken = std::ranges::count(given, guess.pronunciation) > 0;
    given.resize(3, nowhere);
    return Columns{given[0], given[1], given[2], taken ? nowhere : guess.pronunciation};
}

void settle_columns(Plan& plan, std::span<const Row> sample, const ReadOptions& options,
                    ListBuilder& builder) {
    const auto& source = plan.source;
    const auto& names = plan.header.cells.empty() ? source.column_names : plan.header.cells;
    auto shown = names;
    std::vector<Row> rows;
    for (const auto& row : sample) {
        if (row.line <= plan.last_title_line ||
            (plan.typed && plan.outline.has_meanings() && row.is_lone()))
            continue;
        auto& cells = rows.emplace_back().cells;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const bool ignored = std::ranges::count(source.ignored_columns, column) > 0;
            cells.push_back(ignored ? "" : plan.text_of(row.cells[column]));
            while (shown.size() <= column && !row.at(column).empty())
                shown.push_back(row.cells[shown.size()]);
        }
    }
    auto columns = source.verbatim ? Columns{0, 1, 2, 3} : guess_columns(names, rows);
    // A list may start with words alone.
    if (columns.clue == nowhere && shown.size() == columns.word + 1)
        columns.clue = shown.size();
    plan.columns = options.columns.empty() || source.word_grid
                       ? columns
                       : given_columns(options, names, shown, columns, builder.complaint);
    if (!plan.columns)
        return;
    WordList later;
    auto& list = builder.list;
    describe(plan, shown, list.dialect.empty() ? list : later);
    const std::string remark = "later tables are laid out differently";
    if (!later.dialect.empty() && later.dialect != list.dialect &&
        std::ranges::count(list.remarks, remark) == 0)
        list.remarks.push_back(remark);
}

Plan make_plan(const RowSource& source, std::span<const Row> sample, const ReadOptions& options,
               ListBuilder& builder) {
    const bool typed = !source.exported && options.header != false;
    auto header = typed ? find_header(sample) : nowhere;
    if (options.header == true && header == nowhere) {
        const std::size_t first_split =
            std::ranges::find_if_not(sample, &Row::is_lone) - sample.begin();
        header = first_split < std::min(sample.size(), max_title_rows) ? first_split : 0;
    }
    const auto body = sample.subspan(header == nowhere ? 0 : header + 1);
    Plan plan{
        .source = source, .outline = {body, source.separator, source.word_grid}, .typed = typed};
    if (header != nowhere)
        plan.header = sample[header];
    plan.last_title_line =
        typed && header == nowhere ? plan.outline.last_title_line(body) : plan.header.line;
    const auto has_html = [](const Row& row) {
        return std::ranges::any_of(row.cells, looks_like_html);
    };
    plan.html = source.html.value_or(std::ranges::any_of(body, has_html));
    settle_columns(plan, body, options, builder);
    return plan;
}

void add_each_cell(const Plan& plan, const Row& row, ListBuilder& builder) {
    for (const auto& cell : row.cells) {
        auto word = trim(cell);
        word.remove_prefix(marker_size(word, false));
        // The last word of a sentence: `cat, dog, and fox.`
        if (&cell == &row.cells.back() && !word.empty()) {
            word.remove_prefix(word.starts_with("and ") ? 4 : 0);
            word.remove_suffix(word.find('.') == word.size() - 1 ? 1 : 0);
        }
        Entry entry{plan.text_of(word)};
        if (tidy_word(entry); !entry.word.empty())
            builder.add(row.line, std::move(entry));
    }
}

void add_entries(const Plan& plan, const Row& row, ListBuilder& builder) {
    if (plan.source.word_grid)
        return add_each_cell(plan, row, builder);
    const auto field = [&](std::size_t column) { return plan.text_of(row.at(column)); };
    Entry entry{field(plan.columns->word), field(plan.columns->clue), field(plan.columns->example),
                field(plan.columns->pronunciation)};
    if (plan.source.verbatim)
        return builder.add(row.line, std::move(entry));
    const auto deletions = cloze_entries(entry.word);
    for (const auto& deletion : deletions)
        builder.add(row.line, {deletion.word, clean_text(deletion.clue + ' ' + entry.clue)});
    entry.clue = without_cloze(entry.clue);
    entry.example = without_cloze(entry.example);
    if (!plan.source.anki)
        tidy_word(entry);
    if (deletions.empty())
        builder.add(row.line, std::move(entry));
}

/// Reads rows until `next` has none, and returns how many were joined to a meaning.
std::size_t read_table(const Plan& plan, const std::function<std::optional<Row>()>& next,
                       ListBuilder& builder) {
    std::size_t joined = 0;
    const auto is_heading = [&](const Row& row) {
        return plan.typed && plan.outline.is_heading(row);
    };
    for (auto following = next(); following;) {
        Row row = *std::exchange(following, next());
        if (!plan.columns || row.cells == plan.header.cells)
            continue;
        if (row.line <= plan.last_title_line || is_heading(row)) {
            builder.skip(row.line, row.first(),
                         row.line <= plan.last_title_line ? "a title" : "a heading");
            continue;
        }
        const auto clue = plan.columns->clue;
        for (; following && !plan.source.exported && !is_heading(*following) &&
               plan.outline.continues(*following, row.at(clue));
             following = next(), ++joined)
            row.cells[clue] += (following->marked ? "; " : " ") + following->cells[0];
        add_entries(plan, row, builder);
    }
    return joined;
}

} // namespace

void read_rows(const RowSource& source, const ReadOptions& options, ListBuilder& builder) {
    std::size_t joined = 0;
    for (auto row = source.next(); row;) {
        std::vector<Row> sample;
        std::size_t cells = 0;
        do
            cells += sample.emplace_back(*std::exchange(row, source.next())).cells.size();
        while (row && !row->starts_table && sample.size() < sample_size &&
               cells < max_sample_cells);

        std::size_t replayed = 0;
        const auto next = [&]() -> std::optional<Row> {
            if (replayed < sample.size())
                return std::move(sample[replayed++]);
            return row && !row->starts_table ? std::exchange(row, source.next()) : std::nullopt;
        };
        joined += read_table(make_plan(source, sample, options, builder), next, builder);
    }
    if (joined > 0)
        builder.list.remarks.push_back(count_of(static_cast<long long>(joined), "line") +
                                       " joined to the meaning above");
}

} // namespace lexicade::importing
