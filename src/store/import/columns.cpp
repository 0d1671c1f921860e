#include "lexicade/store/import/columns.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/header.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

/// What a column holds, from the likeliest to be a word or a clue to the least.
enum class Content { text, labels, grammar, numbers, nothing, bookkeeping };

struct Column {
    ColumnName name = ColumnName::unknown;
    Content content = Content::nothing;
    std::vector<std::string> texts;
};

template <typename Predicate>
bool mostly(const std::vector<std::string>& texts, Predicate holds) {
    return std::ranges::count_if(texts, holds) * 5 >= std::ssize(texts) * 3;
}

bool repeats_itself(std::vector<std::string> texts) {
    std::ranges::sort(texts);
    return (std::unique(texts.begin(), texts.end()) - texts.begin()) * 2 <= std::ssize(texts);
}

Content content_of(const std::vector<std::string>& texts) {
    const auto is_pronunciation = [](std::string_view text) {
        return text.starts_with('/') && text.ends_with('/');
    };
    if (texts.empty())
        return Content::nothing;
    if (mostly(texts, is_part_of_speech) || mostly(texts, is_pronunciation))
        return Content::grammar;
    if (std::ranges::count_if(texts, [](const auto& text) { return count_letters(text) > 1; }) * 5 <
        std::ssize(texts))
        return Content::numbers;
    return repeats_itself(texts) || mostly(texts, names_a_section) ? Content::labels
                                                                   : Content::text;
}

std::vector<Column> describe(std::span<const Cell> names, std::span<const Row> rows,
                             const Layout& layout) {
    std::vector<Column> columns(std::max<std::size_t>(names.size(), 2));
    // A lone cell is as likely a heading or the end of a meaning as a word.
    const bool table = std::ranges::any_of(rows, [](const Row& r) { return r.count_filled() > 1; });
    for (const Row& row : rows) {
        if ((table && row.count_filled() == 1) || is_rule(row.text))
            continue;
        columns.resize(std::max(columns.size(), row.cells.size()));
        for (std::size_t index = 0; index < row.cells.size(); ++index)
            if (auto text = text_of({start_of(row.at(index), 200)}, layout); !text.empty())
                columns[index].texts.emplace_back(start_of(text, 48));
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index].content = content_of(columns[index].texts);
        if (index < names.size())
            columns[index].name = column_name(names[index].raw);
    }
    return columns;
}

/// The first of the columns that are likeliest to have the part: by name, and then by content.
std::size_t best_column(const std::vector<Column>& columns, ColumnName part, std::size_t taken) {
    const auto rank = [&](const Column& column) {
        if (column.content == Content::bookkeeping)
            return 100;
        if (column.name == part)
            return 0;
        if (column.content == Content::nothing)
            return 50;
        const int by_content = static_cast<int>(column.content);
        if (column.name == ColumnName::side)
            return 10 + by_content;
        return (column.name == ColumnName::unknown ? 20 : 30) + by_content;
    };
    std::size_t best = nowhere;
    for (std::size_t index = 0; index < columns.size(); ++index)
        if (index != taken && (best == nowhere || rank(columns[index]) < rank(columns[best])))
            best = index;
    return best;
}

/// With just two columns of text the first has the words, however often they repeat.
void trust_first_of_two(std::vector<Column>& columns) {
    const auto has_words = [](const Column& column) { return column.content <= Content::grammar; };
    if (std::ranges::count_if(columns, has_words) <= 2)
        if (const auto first = std::ranges::find_if(columns, has_words); first != columns.end())
            first->content = Content::text;
}

bool is_usable_clue(const Column& column, bool before_word) {
    return column.name == ColumnName::meaning || column.content == Content::text ||
           (column.name != ColumnName::other && !before_word);
}

bool is_back_to_front(const Column& word, const Column& clue) {
    return word.name != ColumnName::word && clue.name != ColumnName::meaning &&
           clue.content == Content::text && word.texts.size() > 1 &&
           mostly(word.texts, [](const auto& text) { return count_words(text) > 3; }) &&
           std::ranges::all_of(clue.texts, [](const auto& text) { return count_words(text) < 3; });
}

/// A spreadsheet writes the same number of cells in each row, and no space after a delimiter.
bool has_columns_after(std::size_t clue, std::span<const Row> rows) {
    std::size_t width = 0;
    for (const Row& row : rows) {
        if (row.cells.size() <= clue)
            continue;
        if (width != 0 && row.cells.size() != width)
            return false;
        width = row.cells.size();
    }
    return std::ranges::any_of(rows, [&](const Row& row) {
        return row.cells.size() > clue + 1 && !row.cells[clue + 1].raw.starts_with(' ');
    });
}

bool is_aligned_by_tabs(std::span<const Row> rows) {
    const auto is_pair = [](const Row& row) { return row.count_filled() == 2; };
    const auto first = std::ranges::find_if(rows, is_pair);
    const auto is_shifted = [&](const Row& row) {
        return is_pair(row) && row.cells.size() != first->cells.size();
    };
    return std::ranges::none_of(rows, [](const Row& row) { return row.count_filled() > 2; }) &&
           std::ranges::any_of(rows, is_shifted);
}

} // namespace

Columns choose_columns(std::span<const Cell> names, std::span<const Row> rows, const Layout& layout,
                       const Preamble& preamble, Notes& notes) {
    if (layout.delimiter == '\t' && names.empty() && !layout.anki && is_aligned_by_tabs(rows))
        return {.aligned = true};
    auto columns = describe(names, rows, layout);
    for (const auto index : preamble.bookkeeping_columns)
        if (index < columns.size())
            columns[index].content = Content::bookkeeping;
    trust_first_of_two(columns);

    Columns chosen;
    chosen.word = best_column(columns, ColumnName::word, nowhere);
    for (std::size_t index = 0; index < columns.size(); ++index)
        if (index != chosen.word && !is_usable_clue(columns[index], index < chosen.word))
            columns[index].content = Content::bookkeeping;
    // In case the only meanings are further down than the sample.
    columns.emplace_back();
    chosen.clue = best_column(columns, ColumnName::meaning, chosen.word);

    if (!layout.anki && is_back_to_front(columns[chosen.word], columns[chosen.clue])) {
        std::swap(chosen.word, chosen.clue);
        notes.add(rows[0].line, "took the words to come after their meanings, as they are shorter");
    }
    if ((layout.delimiter == ',' || layout.delimiter == ';') && !layout.anki) {
        if (!names.empty())
            chosen.width = names.size();
        else if (!has_columns_after(chosen.clue, rows))
            chosen.width = std::max(chosen.word, chosen.clue) + 1;
    }
    return chosen;
}

void fit_to_columns(Row& row, const Columns& columns) {
    auto& cells = row.cells;
    if (columns.aligned && row.count_filled() > 1)
        std::erase_if(cells, [](const Cell& cell) { return cell.empty(); });
    while (cells.size() > columns.width && cells.back().empty())
        cells.pop_back();
    if (cells.size() <= columns.width || columns.clue >= columns.width)
        return;
    const auto clue = std::span(cells).subspan(columns.clue, cells.size() - columns.width + 1);
    // Whoever quotes a clue quotes all of it.
    if (clue.front().quoted && !clue[1].raw.starts_with(' '))
        return;
    if (!clue[1].written.starts_with(' '))
        row.doubt = "with its extra cells as part of the meaning";
    clue.front() = spanning(clue.front(), clue.back());
    const auto after = cells.begin() + static_cast<std::ptrdiff_t>(columns.clue) + 1;
    cells.erase(after, after + std::ssize(clue) - 1);
}

} // namespace lexicade::importing
