#include "lexicade/import/outline.hpp"

#include "lexicade/import/separator.hpp"
#include "lexicade/import/wording.hpp"

namespace lexicade::importing {

Outline::Outline(std::span<const InputRow> rows, const RowSource& source) : source_(source) {
    const auto count = [&](auto test) -> std::size_t { return std::ranges::count_if(rows, test); };
    const auto split = rows.size() - count(&InputRow::is_lone);
    const auto bare_words =
        count([](auto& row) { return row.is_lone() && is_wordlike(row.first()); });
    meanings_ = !source.word_grid && split * 2 > bare_words && split * 5 > rows.size();
    many_bare_words_ = bare_words > 5 && bare_words * 2 > split;

    // Among words with meanings, a bullet alone is one of the meanings above it.
    const auto marked =
        count([&](auto& row) { return row.marked && !(meanings_ && row.is_lone()); });
    const auto after_blank = count(&InputRow::after_blank);
    mostly_marked_ = marked * 2 >= (meanings_ ? split : rows.size());
    double_spaced_ = after_blank * 3 + 2 >= rows.size() * 2;
    words_name_sections_ =
        at_least(60, rows, [](auto& row) { return names_a_section(row.first()); });
    const auto fits_groups = [&](const InputRow& row) {
        const bool starts_group = row.after_blank || &row == rows.data();
        return starts_group != starts_small(row.first());
    };
    grouped_ = !double_spaced_ && after_blank > 0 && at_least(95, rows, fits_groups);
}

std::size_t Outline::last_title_line(std::span<const InputRow> rows) const {
    std::size_t line = 0;
    for (std::size_t at = 0; at + 1 < rows.size() && at < max_title_rows; ++at) {
        if (!is_title(rows[at], rows[at + 1]))
            break;
        line = rows[at].line;
        if (!meanings_ && !mostly_marked_ && rows[at + 1].after_blank)
            break;
    }
    return line;
}

bool Outline::is_title(const InputRow& row, const InputRow& next) const {
    const auto text = row.first();
    const bool apart = next.after_blank && !double_spaced_;
    if (row.marked || words_name_sections_)
        return false;
    // `Name: ______`
    if (names_a_section(text) || has(text, ": ___") || row.at(1).starts_with("___"))
        return true;
    if (starts_small(text) && count_words(text) < 4)
        return false;
    // `Vocabulary - animals` has the separator in it.
    if (!row.is_lone() && !mostly_marked_)
        return (names_a_list(text) || is_among(text, " Vocabulary Spelling Topic Title Theme ")) &&
               (apart || (source_.separator != "\t" && starts_small(next.first())));
    // Where entries have bullets, or stand in groups or a grid, a line above them is a title.
    if (mostly_marked_ || grouped_ || source_.word_grid)
        return true;
    const bool above_list_name = next.is_lone() && names_a_list(next.first());
    if (apart || names_a_list(text) || above_list_name)
        return true;
    // `Paris<TAB>` is how a word without a meaning is written among words with one.
    const bool has_empty_meaning = source_.separator == "\t" && row.cells.size() == 2;
    return meanings_ && !many_bare_words_ && !has_empty_meaning;
}

bool Outline::is_heading(const InputRow& row) const {
    const auto text = row.first();
    // A typed `Week 3: pets` is split as an entry is, but in a sheet or CSV it would be one cell.
    const bool in_cells = source_.separator.empty() || Separator{source_.separator}.is_delimiter();
    if (row.marked || (in_cells && !row.is_lone()))
        return false;
    if (!words_name_sections_ && names_a_section(text))
        return true;
    // Notes introduce their bullets with a paragraph or a quotation.
    if (mostly_marked_ && !row.indented &&
        (text.starts_with('>') ||
         (row.after_blank && row.above_marker && !double_spaced_ && row.is_lone())))
        return true;
    if (!row.is_lone())
        return false;
    const auto is_between = [&](std::string_view opening, std::string_view closing) {
        return text.starts_with(opening) && text.ends_with(closing);
    };
    if ((text.ends_with(':') && row.cells.size() == 1) || is_between("[", "]") ||
        is_between("==", "==") || is_between("--", "--") || (meanings_ && is_between("**", "**")))
        return true;
    const bool apart =
        row.after_blank && !double_spaced_ && (meanings_ || grouped_ || mostly_marked_);
    return (apart || (mostly_marked_ && count_words(text) < 4)) && !row.indented &&
           !starts_small(text);
}

bool Outline::continues(const InputRow& row, std::string_view meaning) const {
    if (meaning.empty() || !meanings_ || source_.separator.empty() || row.cells.size() > 1 ||
        (row.marked && mostly_marked_ && !row.indented))
        return false;
    const auto text = row.at(0);
    const bool tabs = source_.separator == "\t";
    if (row.after_blank)
        return tabs && count_words(text) > 3;
    if (has(",;:", meaning.back()) || row.indented || row.marked != mostly_marked_ ||
        (starts_with_aside(text) && !text.starts_with('[')))
        return true;
    if (tabs)
        return !is_wordlike(text) || count_words(text) > 2 || text.find_first_of(",;.") != nowhere;
    return !has(",;", source_.separator) && (text.ends_with('.') || count_words(text) > 3);
}

} // namespace lexicade::importing
