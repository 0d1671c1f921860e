#include "lexicade/store/import/roles.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

bool has_meanings_below(std::span<const Row> rows) {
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

bool is_underlined(const Row& row, const Surroundings& around) {
    return around.next != nullptr && !around.next->after_blank && is_rule(around.next->text) &&
           is_capitalised(row.text);
}

/// `Animals:`, `[Animals]`, `== Animals ==`
bool is_dressed_as_heading(const Row& row, const Surroundings& around) {
    const auto text =
        row.count_filled() == 1 && row.cells.size() > 1 && around.layout.delimiter != 0
            ? row.first_filled()
            : row.text;
    if (text.ends_with(':'))
        return !around.habits.meanings_below &&
               (around.layout.separator != Separator::colon ||
                (is_capitalised(text) && !around.habits.capitalised));
    return (text.starts_with('[') && text.ends_with(']')) ||
           (text.starts_with("==") && text.ends_with("==")) ||
           (text.starts_with("--") && text.ends_with("--"));
}

bool has_odd_capital(const Row& row, const Habits& habits) {
    return !habits.capitalised && is_capitalised(row.first_filled());
}

bool lacks_marker(const Row& row, const Surroundings& around) {
    const bool numbered_by_column = around.columns.word > 0 && around.layout.delimiter != 0;
    return !row.marked && around.habits.marked && !numbered_by_column;
}

bool is_set_apart(const Surroundings& around) {
    return around.next->after_blank && !around.habits.double_spaced;
}

/// `Week 12: food` and `Topic: food` are split like entries.
Role role_of_split_first_row(const Row& row, const Surroundings& around) {
    const auto& habits = around.habits;
    const bool typed = around.layout.delimiter == 0 || row.cells[1].raw.starts_with(' ');
    const bool odd = has_odd_capital(row, habits);
    const bool apart = is_set_apart(around);
    if (lacks_marker(row, around) && (apart || odd || names_a_list(row.text)))
        return Role::title;
    if (habits.with_section_names || around.columns.word > 0)
        return Role::entry;
    const auto label = row.first_filled();
    const bool announces =
        names_a_list(label) || is_among(label, " Vocabulary Spelling Topic Title Theme ");
    const bool unlike = apart || !row.doubt.empty() || !habits.with_clues;
    if (names_a_section(label) || (announces && (apart || (typed && (odd || unlike)))) ||
        (typed && names_a_list(row.text) && (apart || (odd && names_a_section(row.text)))))
        return Role::title;
    return odd && (apart || (typed && unlike)) ? Role::entry_or_title : Role::entry;
}

Role role_of_first_row(const Row& row, const Surroundings& around) {
    if (row.count_filled() > 1)
        return role_of_split_first_row(row, around);
    const auto& habits = around.habits;
    const auto text = row.first_filled();
    const bool odd_capital = has_odd_capital(row, habits);
    if (lacks_marker(row, around) || (habits.with_headings && odd_capital) ||
        row.at(around.columns.word).empty() || (names_a_list(text) && !habits.with_section_names))
        return Role::title;
    if (is_set_apart(around))
        return is_capitalised(text) || count_words(text) > 2 ? Role::title : Role::entry_or_title;
    // `Paris<TAB>` is how a word without a clue is written among words with one.
    const bool empty_clue = row.cells.size() > 1 && around.layout.delimiter == '\t';
    if (habits.with_clues && !habits.with_bare_words && !empty_clue)
        return is_capitalised(text) || count_words(text) > 2 ? Role::title : Role::entry_or_title;
    const bool unlike = count_words(text) > 1 || (habits.with_clues && !habits.with_bare_words);
    return odd_capital && unlike ? Role::entry_or_title : Role::entry;
}

/// For a row with one cell filled.
bool is_heading(const Row& row, const Surroundings& around) {
    const auto& habits = around.habits;
    if (!habits.with_section_names && names_a_section(row.first_filled()))
        return true;
    if (around.next == nullptr)
        return false;
    if (lacks_marker(row, around))
        return around.next->marked &&
               (row.after_blank ||
                (has_odd_capital(row, habits) && !row.indented && count_words(row.text) < 4));
    if (!row.after_blank)
        return false;
    const bool unlike = habits.with_clues ? !habits.with_bare_words && is_capitalised(row.text)
                                          : around.after_title && has_odd_capital(row, habits);
    return unlike && !habits.double_spaced && !habits.meanings_below;
}

/// For a row with no separator, right below an entry.
Role role_below_entry(const Row& row, const Surroundings& around) {
    const auto& habits = around.habits;
    const std::string& clue = around.above->clue;
    const auto words = count_words(row.text);
    const bool inset = row.indented && !habits.indented;
    if (clue.empty())
        return habits.meanings_below || (inset && words > 2) ? Role::spill : Role::entry;
    const bool unfinished = clue.ends_with(',') || clue.ends_with(';') || clue.ends_with(':');
    if (habits.meanings_below)
        return words > 3 ? Role::spill : Role::entry;
    if (unfinished || inset || words > 3 || (lacks_marker(row, around) && words > 1))
        return Role::spill;
    if (around.layout.delimiter != '\t')
        return words > 2 ? Role::entry_or_spill : Role::entry;
    return words > (habits.with_bare_words ? 2U : 1U) ? Role::spill : Role::entry_or_spill;
}

} // namespace

Habits habits_of(std::span<const Row> rows, const Columns& columns) {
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
        .marked = most(&Row::marked),
        .capitalised = most([&](const Row& row) { return is_capitalised(word(row)); }),
        .indented = most(&Row::indented),
        .double_spaced = gaps * 3 > std::ssize(rest) * 2,
        .with_clues = most([](const Row& row) { return row.count_filled() > 1; }),
        .with_bare_words = std::ranges::any_of(rest, is_bare_word),
        .with_section_names = most([&](const Row& row) { return names_a_section(word(row)); }),
    };
    habits.with_headings = !habits.double_spaced && has_headed_groups(rows);
    habits.last_title_line = habits.double_spaced ? 0 : end_of_title_block(rows, habits);
    habits.meanings_below = !habits.with_clues && has_meanings_below(rows);
    return habits;
}

Role role_of(const Row& row, const Surroundings& around) {
    if (row.comment)
        return Role::comment;
    if (around.layout.anki)
        return Role::entry;
    if (row.line <= around.habits.last_title_line || is_form_field(row.text))
        return Role::title;
    const bool lone = row.count_filled() == 1;
    const bool joined = around.above != nullptr && !row.after_blank;
    if (!row.marked && around.next != nullptr && !is_rule(row.text)) {
        const bool underlined = !joined && is_underlined(row, around);
        if (underlined || (lone && is_dressed_as_heading(row, around)))
            return around.at_top ? Role::title : Role::heading;
        if (around.at_top)
            return role_of_first_row(row, around);
    }
    if (!lone) {
        const bool split_heading = !row.marked && around.layout.delimiter == 0 &&
                                   !around.habits.with_section_names && names_a_section(row.at(0));
        if (split_heading)
            return Role::heading;
        const bool wrapped =
            joined && row.indented && !around.habits.indented && lacks_marker(row, around);
        return wrapped ? Role::spill : Role::entry;
    }
    if (!row.marked && is_heading(row, around))
        return Role::heading;
    if (!joined || is_rule(row.text) || (row.marked && around.habits.marked))
        return Role::entry;
    return row.cells.size() == 1 ? role_below_entry(row, around) : Role::entry;
}

} // namespace lexicade::importing
