#include "lexicade/store/import/roles.hpp"

#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

bool follows_entry(const Row& row, const Surroundings& around) {
    return around.above != nullptr && !row.after_blank;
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
    if (odd_capital && habits.single_words && count_words(text) > 2)
        return Role::title;
    const bool unlike = count_words(text) > 1 || (text.size() > 5 && is_upper_case(text)) ||
                        (habits.with_clues && !habits.with_bare_words);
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
    if (clue.empty() && (habits.meanings_below || (inset && words > 2)))
        return Role::spill;
    if (clue.empty())
        return around.layout.delimiter == '\t' && words > 2 ? Role::entry_or_spill : Role::entry;
    const bool unfinished = clue.ends_with(',') || clue.ends_with(';') || clue.ends_with(':');
    if (habits.meanings_below)
        return words > 3 ? Role::spill : Role::entry;
    if (unfinished || inset || words > 3 || (lacks_marker(row, around) && words > 1))
        return Role::spill;
    if (around.layout.delimiter != '\t')
        return words > 2 ? Role::entry_or_spill : Role::entry;
    const auto last_word = std::string_view(clue).substr(clue.rfind(' ') + 1);
    const bool reads_on = is_function_word(last_word) || row.text.starts_with('(') ||
                          row.text.find_first_of(",;") != nowhere ||
                          (words > 1 && is_function_word(row.text.substr(0, row.text.find(' '))));
    return words > 2 || reads_on || row.marked ? Role::spill : Role::entry_or_spill;
}

Role role_of_split_row(const Row& row, const Surroundings& around) {
    const auto& habits = around.habits;
    if (!row.marked && around.layout.delimiter == 0 && !habits.with_section_names &&
        names_a_section(row.at(0)))
        return Role::heading;
    const bool wrapped =
        follows_entry(row, around) && row.indented && !habits.indented && lacks_marker(row, around);
    return wrapped ? Role::spill : Role::entry;
}

Role role_of_lone_cell(const Row& row, const Surroundings& around) {
    const auto& habits = around.habits;
    const bool tabs = around.layout.delimiter == '\t';
    const bool sub_bullet = habits.meanings_below && row.indented;
    if (is_rule(row.text) || (row.marked && habits.marked && !sub_bullet))
        return Role::entry;
    if (!row.marked && is_heading(row, around))
        return Role::heading;
    const bool new_paragraph = tabs && around.above != nullptr && count_words(row.text) > 3;
    if (row.cells.size() == 1 && (follows_entry(row, around) || new_paragraph))
        if (const auto role = role_below_entry(row, around); role != Role::entry)
            return role;
    return habits.with_clues && !tabs && has_odd_capital(row, habits) ? Role::entry_or_title
                                                                      : Role::entry;
}

} // namespace

Role role_of(const Row& row, const Surroundings& around) {
    if (row.comment)
        return Role::comment;
    if (around.layout.anki)
        return Role::entry;
    if (row.line <= around.habits.last_title_line || is_form_field(row.text))
        return Role::title;
    const bool lone = row.count_filled() == 1;
    if (!row.marked && around.next != nullptr && !is_rule(row.text)) {
        const bool underlined = !follows_entry(row, around) && is_underlined(row, around);
        if (underlined || (lone && is_dressed_as_heading(row, around)))
            return around.at_top ? Role::title : Role::heading;
        if (around.at_top)
            return role_of_first_row(row, around);
    }
    return lone ? role_of_lone_cell(row, around) : role_of_split_row(row, around);
}

} // namespace lexicade::importing
