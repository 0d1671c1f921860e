#include "lexicade/store/import/habits.hpp"

#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

/// Every second row is set in, or longer, or closes a group of two.
bool comes_in_pairs(std::span<const Row> rows) {
    const std::size_t pairs = rows.size() / 2;
    if (pairs < 2 || (rows.size() % 2 == 1 && rows.size() + 1 < sample_size))
        return false;
    bool inset = true;
    bool longer = true;
    bool grouped = pairs > 2;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const Row& word = rows[2 * pair];
        const Row& meaning = rows[2 * pair + 1];
        if (count_words(word.first_filled()) > 2 || meaning.after_blank)
            return false;
        inset = inset && meaning.indented && !word.indented;
        longer = longer && count_words(meaning.first_filled()) > 2;
        grouped = grouped && (pair == 0 || word.after_blank);
    }
    return inset || longer || grouped;
}

bool has_meanings_below(std::span<const Row> rows) {
    // The first row may be a title.
    if (comes_in_pairs(rows) || (!rows.empty() && comes_in_pairs(rows.subspan(1))))
        return true;
    std::size_t pairs = 0;
    for (std::size_t index = 1; index < rows.size(); ++index)
        if (count_words(rows[index - 1].text) < 3 && count_words(rows[index].text) > 3)
            ++pairs;
    return pairs > 1 && pairs * 3 > rows.size();
}

/// Blank lines part the list into groups, and the first line of each alone has a capital.
bool has_headed_groups(std::span<const Row> rows) {
    const auto fits = [&](const Row& row) {
        return is_capitalised(row.text) == (row.after_blank || &row == rows.data());
    };
    return rows.size() > 3 && std::ranges::any_of(rows.subspan(1), &Row::after_blank) &&
           std::ranges::all_of(rows, fits);
}

/// A title of two or three lines, such as a teacher's name over `Spelling list 4`, set apart.
std::size_t end_of_title_block(std::span<const Row> rows, const Habits& habits) {
    std::size_t size = 1;
    while (size < rows.size() && !rows[size].after_blank)
        ++size;
    if (size < 2 || size > 3 || size + 1 >= rows.size())
        return 0;
    const auto block = rows.first(size);
    const auto is_unlike = [&](const Row& row) {
        return !row.marked && is_capitalised(row.text) && count_words(row.text) > 1 &&
               (habits.marked || !habits.capitalised ||
                (habits.with_clues && row.count_filled() == 1));
    };
    const bool named = std::ranges::any_of(block, names_a_list, &Row::first_filled);
    return named && std::ranges::all_of(block, is_unlike) ? block.back().line : 0;
}

} // namespace

Habits habits_of(std::span<const Row> rows, const Layout& layout, const Columns& columns) {
    // The first row is the one most in question.
    const auto rest = rows.subspan(rows.empty() ? 0 : 1);
    const auto most = [&](auto holds) {
        return std::ranges::count_if(rest, holds) * 2 > std::ssize(rest);
    };
    const auto word = [&](const Row& row) { return row.at(columns.word); };
    const auto is_bare_word = [&](const Row& row) {
        return row.count_filled() == 1 && count_words(word(row)) == 1 && !row.after_blank &&
               !is_rule(row.text);
    };
    const auto gaps = std::ranges::count_if(rest, &Row::after_blank);
    Habits habits{
        .marked = layout.marked && most(&Row::marked),
        .capitalised = most([&](const Row& row) { return is_capitalised(word(row)); }),
        .single_words = most([&](const Row& row) { return count_words(word(row)) == 1; }),
        .indented = most(&Row::indented),
        .double_spaced = gaps * 3 > std::ssize(rest) * 2,
        .with_clues = most([](const Row& row) { return row.count_filled() > 1; }),
        .with_bare_words = std::ranges::any_of(rest, is_bare_word),
        .with_section_names = most([&](const Row& row) { return names_a_section(word(row)); }),
    };
    habits.with_headings = !habits.double_spaced && has_headed_groups(rows);
    habits.last_title_line = habits.double_spaced ? 0 : end_of_title_block(rows, habits);
    habits.meanings_below =
        !habits.with_clues && layout.delimiter != '\t' && has_meanings_below(rows);
    return habits;
}

} // namespace lexicade::importing
