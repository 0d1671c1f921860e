#include "lexicade/import/plan.hpp"

#include "lexicade/core/speech.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/import/wording.hpp"

namespace lexicade::importing {
namespace {

/// For --header, where no row looks like one: the first that would be played. In a list of words
/// alone, a title is the header.
std::size_t given_header(std::span<const InputRow> rows, const RowSource& source) {
    const auto last_title_line = Outline(rows, source).last_title_line(rows);
    std::size_t index = 0;
    while (rows[index].line <= last_title_line)
        ++index;
    return rows[index].is_lone() && index > 0 ? index - 1 : index;
}

/// The guess supplies only what there is no option for.
std::optional<Columns> given_columns(const ReadOptions& options,
                                     const std::vector<std::string>& names,
                                     const std::vector<std::string>& labels, const Columns& guess,
                                     ListBuilder& builder) {
    std::vector<std::size_t> given;
    decltype(Columns::joined) joined;
    for (const auto& text : options.columns) {
        auto& parts = joined.at(given.size());
        const bool is_one = find_name(names, text) < labels.size();
        for (const auto name : split(text, is_one ? '\n' : '+')) {
            if (parts.emplace_back(find_name(names, std::string(trim(name)))) >= labels.size()) {
                builder.missing_column =
                    "there is no column " + excerpt(name) + ", only " + numbered(labels);
                return std::nullopt;
            }
        }
        given.push_back(parts.front());
        parts.erase(parts.begin());
    }
    const bool taken = std::ranges::count(given, guess.pronunciation) > 0;
    given.resize(3, nowhere);
    Columns columns{given[0], given[1], given[2], taken ? nowhere : guess.pronunciation,
                    taken ? nowhere : guess.kana};
    columns.joined = joined;
    if (columns.word == guess.word && columns.clue == guess.clue)
        columns.other_clues = guess.other_clues;
    return columns;
}

std::string columns_option(std::size_t word, std::size_t clue) {
    return "--columns " + std::to_string(word + 1) + ',' + std::to_string(clue + 1);
}

ReadOptions dialect_of(const Plan& plan, const Columns& columns, std::size_t width) {
    ReadOptions dialect;
    if (const auto& separator = plan.source.separator; !separator.empty())
        dialect.separator = separator == "\t" ? "tab" : separator;
    if (plan.has_header() ||
        (!plan.source.exported && plan.last_title_line == 0 && !plan.has_headings))
        dialect.header = plan.has_header();
    if (plan.source.word_grid)
        dialect.columns = {"all"};
    if (plan.source.word_grid || !plan.tables_beside.empty())
        return dialect;
    for (const auto column : {columns.word, columns.clue, columns.example}) {
        if (column >= width && !dialect.columns.empty())
            break;
        auto text = std::to_string(column + 1);
        for (const auto more : columns.joined.at(dialect.columns.size()))
            text += '+' + std::to_string(more + 1);
        dialect.columns.push_back(std::move(text));
    }
    return dialect;
}

std::string advice_for(const Plan& plan, const Columns& columns,
                       const std::vector<std::string>& labels) {
    const std::string other_header =
        plan.last_title_line > 0 || plan.has_headings ? "--no-header" : "--header";
    if (plan.source.word_grid)
        return "--columns 1,2";
    if (labels.size() < 2)
        return "--separator TEXT, --separator line or " + other_header;
    if (labels.size() > 2 || plan.source.exported || columns.clue > 1)
        return "other --columns (" + numbered(labels) + ')';
    return "--reverse, " + other_header +
           (plan.source.separator.empty() ? " or --columns" : " or another --separator");
}

/// A file with several tables reports the first table's dialect.
void report_dialect(const Plan& plan, const Columns& columns,
                    const std::vector<std::string>& labels, ListBuilder& builder) {
    auto& list = builder.list;
    const auto dialect = dialect_of(plan, columns, labels.size());
    if (!list.reading) {
        list.reading = dialect;
        list.table.roles = {columns.word, columns.clue, columns.example};
        if (columns.word < plan.source.languages.size())
            list.language = language_code(plan.source.languages[columns.word]).value_or("");
        list.advice = advice_for(plan, columns, labels);
    } else if (dialect != list.reading) {
        builder.remark("later tables are laid out differently");
    }
}

/// Length and capitals never decide how a list is read, but they are worth a remark.
void remark_on_doubts(const Plan& plan, std::span<const InputRow> rows, const Columns& columns,
                      ListBuilder& builder) {
    if (!plan.skips_headings || plan.source.word_grid || rows.empty())
        return;
    const auto is_hyphened = [](const InputRow& row) {
        return row.is_lone() && has(row.first(), '-');
    };
    if (plan.source.separator == " - " && std::ranges::count_if(rows, is_hyphened) > 1)
        builder.remark("lines such as a-b were kept whole (to split them, try --separator -)");
    const auto is_backwards = [&](const InputRow& row) {
        const auto word = row.at(columns.word);
        const auto clue = row.at(columns.clue);
        return !clue.empty() && script_of(word) == script_of(clue) &&
               count_words(word) > 2 * count_words(clue);
    };
    if (at_least(60, rows, is_backwards))
        builder.remark("the words are longer than their meanings (to swap them, try " +
                       columns_option(columns.clue, columns.word) + ')');
}

void settle_tables_beside(Plan& plan, const std::vector<std::string>& names,
                          std::span<const InputRow> rows, ListBuilder& builder) {
    const auto offsets = find_tables_beside(*plan.columns, names, rows);
    if (offsets.empty())
        return;
    // In text with no header, further columns are as likely to be about the same word.
    if (names.empty() && !plan.source.separator.empty())
        return builder.remark(
            "there may be another table beside this one (to read it, try " +
            columns_option(plan.columns->word + offsets[0], plan.columns->clue + offsets[0]) + ')');
    plan.tables_beside = offsets;
    builder.remark("tables side by side were all read (for one alone, try --columns)");
}

/// A later table may have the same two languages the other way round.
void keep_direction(Columns& guess, const std::vector<std::string>& names, ListBuilder& builder) {
    if (std::max(guess.word, guess.clue) >= names.size())
        return;
    if (builder.first_columns.empty())
        builder.first_columns = {names[guess.word], names[guess.clue]};
    else if (builder.first_columns == std::vector{names[guess.clue], names[guess.word]})
        std::swap(guess.word, guess.clue);
}

/// A deck's templates say which fields make a card, and the guess is made among those alone.
Columns guess_among_shown(const RowSource& source, const std::vector<std::string>& names,
                          std::vector<InputRow> rows) {
    const auto& shown = source.shown_columns;
    if (shown.empty())
        return guess_columns(names, rows);
    const auto in_order = [&](InputRow row) {
        std::vector<std::string> cells(shown.size());
        std::ranges::transform(shown, cells.begin(), [&](auto column) { return row.at(column); });
        return cells;
    };
    for (auto& row : rows)
        row.cells = in_order(row);
    auto shown_names = in_order({.cells = names});
    if (source.states_word)
        shown_names.front() = "word";
    auto guess = guess_columns(shown_names, rows);
    guess.other_clues.clear();
    for (auto* column :
         {&guess.word, &guess.clue, &guess.example, &guess.pronunciation, &guess.kana})
        *column = *column < shown.size() ? shown[*column] : nowhere;
    return guess;
}

TableStart start_of(const Plan& plan, const std::vector<std::string>& names,
                    std::span<const InputRow> body) {
    constexpr std::size_t rows_kept = 30;
    TableStart table;
    std::ranges::transform(names, std::back_inserter(table.names), clean_text);
    for (const auto& row : body)
        if (row.line > plan.last_title_line && table.rows.size() < rows_kept)
            for (auto& cells = table.rows.emplace_back();
                 cells.size() < std::min(row.cells.size(), max_columns);)
                cells.push_back(plan.text_of(row.at(cells.size())));
    return table;
}

/// The rows that the guess is made from. A column that has no label gets its first value as one.
std::vector<InputRow> rows_to_judge(const Plan& plan, std::span<const InputRow> body,
                                    std::vector<std::string>& labels) {
    std::vector<InputRow> rows;
    for (const auto& row : body) {
        if (row.line <= plan.last_title_line ||
            (plan.skips_headings && plan.outline.has_meanings() && row.is_lone()))
            continue;
        auto& cells = rows.emplace_back().cells;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const bool ignored = std::ranges::count(plan.source.ignored_columns, column) > 0;
            cells.push_back(ignored ? "" : plan.text_of(row.cells[column]));
            while (labels.size() <= column && !row.at(column).empty())
                labels.push_back(row.cells[labels.size()]);
        }
    }
    return rows;
}

void settle_columns(Plan& plan, std::span<const InputRow> body, const ReadOptions& options,
                    ListBuilder& builder) {
    const auto& source = plan.source;
    const auto& names = plan.has_header() ? plan.header.cells : source.column_names;
    auto labels = names;
    const auto rows = rows_to_judge(plan, body, labels);
    auto guess = source.verbatim ? Columns{0, 1, 2, 3} : guess_among_shown(source, names, rows);
    keep_direction(guess, names, builder);
    // A list may start with words alone.
    if (guess.clue == nowhere && source.shown_columns.empty() && labels.size() == guess.word + 1)
        guess.clue = labels.size();
    const bool guessed = options.columns.empty() || source.word_grid;
    plan.columns = guessed ? guess : given_columns(options, names, labels, guess, builder);
    if (!plan.columns)
        return;
    if (guessed && names.empty() && !builder.list.reading)
        remark_on_doubts(plan, body, guess, builder);
    if (guessed && !source.exported && !source.word_grid)
        settle_tables_beside(plan, names, rows, builder);
    if (!builder.list.reading)
        builder.list.table = start_of(plan, names, body);
    report_dialect(plan, *plan.columns, labels, builder);
}

} // namespace

std::string Plan::text_of(std::string_view cell) const {
    if (cell.empty())
        return {};
    if (!source.verbatim)
        return as_one_line(source.keeps_sounds ? std::string(cell) : without_sounds(cell));
    // This undoes the apostrophe of format_word_table.
    const bool guarded = !source.anki && cell.starts_with('\'') && starts_like_formula(cell);
    return clean_text(cell.substr(guarded ? 1 : 0));
}

Plan make_plan(const RowSource& source, std::span<const InputRow> sample,
               const ReadOptions& options, ListBuilder& builder) {
    const bool skips_headings = !source.exported && options.header != false;
    auto header = skips_headings ? find_header(sample) : nowhere;
    // Among many words in a row, a few are bound to be such as `note` or `example`.
    if (source.word_grid && header != nowhere && !sample[header].starts_table &&
        !names_its_columns(sample[header]))
        header = nowhere;
    if (const auto stated = std::ranges::find(sample, source.header_line, &InputRow::line);
        stated != sample.end() && options.header != false)
        header = stated - sample.begin();
    if (options.header == true && header == nowhere)
        header = options.exact ? 0 : given_header(sample, source);
    const auto body = sample.subspan(header == nowhere ? 0 : header + 1);
    Plan plan{.source = source, .outline = {body, source}, .skips_headings = skips_headings};
    if (header != nowhere) {
        plan.header = sample[header];
        plan.last_title_line = plan.header.line;
    } else if (skips_headings) {
        plan.last_title_line = plan.outline.last_title_line(body);
    }
    plan.has_headings = skips_headings && std::ranges::any_of(body, [&](const InputRow& row) {
                            return plan.outline.is_heading(row);
                        });
    settle_columns(plan, body, options, builder);
    return plan;
}

} // namespace lexicade::importing
