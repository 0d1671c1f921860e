#include "lexicade/store/import/runs.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/typed.hpp"

#include <set>

namespace lexicade::importing {
namespace {

/// Counts of the rows with several cells, and of those cells.
struct Census {
    const Row* first = nullptr;
    std::size_t rows = 0;
    std::size_t long_rows = 0;
    std::size_t cells = 0;
    std::size_t single_words = 0;
    std::size_t wordlike = 0;
    std::size_t spaced = 0;
    std::size_t numbered = 0;
    std::set<std::string_view> distinct;
};

bool is_wordlike(std::string_view text) {
    const auto words = count_words(text);
    const bool defines = words > 1 && is_among(text.substr(0, text.find(' ')), " a an to not ");
    return words <= 3 && !defines && count_letters(start_of(text, 12)) > 0 &&
           !is_part_of_speech(text);
}

void count_row(Census& census, const Row& row) {
    if (census.rows++ == 0)
        census.first = &row;
    const bool runs_on = row.cells.back().empty() && row.cells[1].raw.starts_with(' ');
    census.long_rows += row.count_filled() > 2 || runs_on ? 1 : 0;
    for (const Cell& cell : row.cells) {
        auto text = trim(cell.raw);
        if (text.empty())
            continue;
        census.numbered += marker_size(text, false) > 0 ? 1 : 0;
        text = trim(text.substr(label_size(row.text) > 0 ? text.find(':') + 1 : 0));
        text.remove_prefix(marker_size(text, false));
        ++census.cells;
        census.single_words += count_words(text) == 1 ? 1 : 0;
        census.wordlike += is_wordlike(text) ? 1 : 0;
        census.spaced += cell.written.starts_with(' ') ? 1 : 0;
        census.distinct.insert(text);
    }
}

Census take_census(std::span<const Row> rows) {
    Census census;
    for (const Row& row : rows) {
        const bool title = &row == rows.data() && row.count_filled() == 2 && names_a_list(row.text);
        if (row.count_filled() > 1 && !title)
            count_row(census, row);
    }
    return census;
}

bool is_runs(const Census& census, std::size_t rows, const Layout& layout) {
    // A page with two columns: `1. cat<TAB>11. dog`.
    if (layout.marked && census.numbered * 2 >= census.cells && census.wordlike == census.cells)
        return true;
    const bool prose_delimiter = layout.delimiter == ',' || layout.delimiter == ';';
    const bool words = census.wordlike * 10 >= census.cells * (census.cells > 5 ? 6 : 8);
    if (census.rows == 1 && census.cells == 2)
        return rows == 1 && prose_delimiter && census.spaced > 0 && census.single_words == 2;
    if (census.rows == 1)
        return words && (prose_delimiter || rows < 3);
    // A column of topics repeats itself.
    const bool varied = census.distinct.size() * 10 > census.cells * 8 ||
                        census.spaced + census.rows >= census.cells;
    return prose_delimiter && varied && census.wordlike * 10 >= census.cells * 9 &&
           census.single_words * 3 >= census.cells * 2 && census.long_rows * 2 >= census.rows;
}

/// Three words or more, with a wide gap after each.
bool is_grid_row(const Row& row) {
    const auto text = row.text;
    for (auto at = text.find(' '); at != nowhere;
         at = text.find(' ', text.find_first_not_of(' ', at)))
        if (!text.substr(at).starts_with("  "))
            return false;
    return count_words(text) > 2;
}

bool every_card_has(std::string_view cards, std::string_view separator) {
    while (!cards.empty())
        if (!has(take_from_run(cards, ';').raw, separator))
            return false;
    return true;
}

} // namespace

void unfold_cards(std::string& text, Notes& notes) {
    const auto line = trim(text);
    if (has(line, "\n") || std::ranges::count(line, ';') < 2)
        return;
    if (every_card_has(line, "\t") || every_card_has(line, ",") || every_card_has(line, " - ")) {
        notes.add(1, "took", line, "for cards with semicolons between, and counted each as a line");
        std::ranges::replace(text, ';', '\n');
    }
}

char find_run_delimiter(std::span<const Row> rows, const Layout& layout, Notes& notes) {
    if (layout.delimiter == 0) {
        const auto grid_row = std::ranges::find_if(rows, is_grid_row);
        const bool grid = layout.separator == Separator::gap &&
                          std::ranges::count_if(rows, is_grid_row) * 2 > std::ssize(rows);
        if (!grid &&
            (rows.size() != 1 || rows[0].cells.size() != 1 || count_words(rows[0].text) < 6))
            return 0;
        const Row& first = grid ? *grid_row : rows[0];
        notes.add(first.line, "took", first.text, "for words with spaces between");
        return ' ';
    }
    const auto census = take_census(rows);
    if (census.rows == 0)
        return 0;
    const Row& first = *census.first;
    if (is_runs(census, rows.size(), layout)) {
        if (census.rows > 1 || census.cells < 4)
            notes.add(first.line, "took", first.text,
                      "for several words, not a word and its meaning");
        return layout.delimiter;
    }
    if (layout.delimiter == ',' && census.wordlike * 4 > census.cells * 3 &&
        census.single_words * 3 >= census.cells * 2)
        notes.add(first.line, "took", first.text, "for a word and its meaning, not several words");
    return 0;
}

Cell take_from_run(std::string_view& run, char delimiter) {
    run.remove_prefix(std::min(run.find_first_not_of(' '), run.size()));
    const auto close = run.starts_with('"') ? run.find('"', 1) : nowhere;
    const auto end = std::min(run.find(delimiter, close == nowhere ? 0 : close), run.size());
    auto word = trim(run.substr(0, end));
    run.remove_prefix(std::min(end + 1, run.size()));
    if (close != nowhere && word.ends_with('"') && word.size() > 1)
        return {word.substr(1, word.size() - 2), true};
    // The last word of a sentence: `cat, dog, and fox.`
    if (run.empty() && word.starts_with("and "))
        word.remove_prefix(4);
    if (run.empty() && !word.empty() && word.find('.') == word.size() - 1)
        word.remove_suffix(1);
    return {word.substr(marker_size(word, false))};
}

} // namespace lexicade::importing
