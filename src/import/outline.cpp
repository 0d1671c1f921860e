#include "lexicade/import/outline.hpp"

#include "lexicade/import/typed.hpp"

namespace lexicade::importing {

Outline::Outline(std::span<const Row> rows, std::string separator, bool word_grid)
    : separator_(std::move(separator)), word_grid_(word_grid) {
    const auto count = [&](auto test) { return std::ranges::count_if(rows, test); };
    const auto split = std::ssize(rows) - count(&Row::is_lone);
    const auto bare = count([](auto& row) { return row.is_lone() && is_wordlike(row.first()); });
    meanings_ = !word_grid && split * 2 > bare && split * 5 > std::ssize(rows);
    const auto marked =
        count([&](auto& row) { return row.marked && !(meanings_ && row.is_lone()); });
    marked_ = marked * 2 >= (meanings_ ? split : std::ssize(rows));
    double_spaced_ = count(&Row::after_blank) * 3 >= (std::ssize(rows) - 1) * 2;
    sections_ = at_least(60, rows, [](auto& row) { return names_a_section(row.first()); });
    grouped_ =
        !double_spaced_ && count(&Row::after_blank) > 0 && at_least(95, rows, [&](auto& row) {
            return (row.after_blank || &row == rows.data()) != starts_small(row.first());
        });
}

std::size_t Outline::last_title_line(std::span<const Row> rows) const {

    std::size_t line = 0;
    for (std::size_t at = 0; at + 1 < rows.size() && at < max_title_rows; ++at) {
        if (!is_title(rows[at], rows[at + 1]))
            break;
        line = rows[at].line;
        if (!meanings_ && !marked_ && rows[at + 1].after_blank)
            break;
    }
    return line;
}

bool Outline::is_title(const Row& row, const Row& next) const {
    const auto text = row.first();
    const bool apart = next.after_blank && !double_spaced_;
    if (row.marked || sections_)
        return false;
    // `Name: ______`
    if (names_a_section(text) || has(text, ": ___") || row.at(1).starts_with("___"))
        return true;
    if (starts_small(text) && count_words(text) < 4)
        return false;
    if (!row.is_lone() && !marked_)
        return (names_a_list(text) || is_among(text, " Vocabulary Spelling Topic Title Theme ")) &&
               (apart || (separator_ != "\t" && starts_small(next.first())));
    // `Paris<TAB>` is how a word without a meaning is written among words with one.
    return marked_ || apart || word_grid_ || grouped_ || names_a_list(text) ||
           (next.is_lone() && names_a_list(next.first())) ||
           (meanings_ && (separator_ != "\t" || row.cells.size() != 2));
}

bool Outline::is_heading(const Row& row) const {
    const auto text = row.first();
    if (row.marked || (!row.is_lone() && has("\t,;|", separator_)))
        return false;
    if (!sections_ && names_a_section(text))
        return true;
    if (!row.is_lone())
        return false;
    const auto is_between = [&](std::string_view opening, std::string_view closing) {
        return text.starts_with(opening) && text.ends_with(closing);
    };
    if ((text.ends_with(':') && row.cells.size() == 1) || is_between("[", "]") ||
        is_between("==", "==") || is_between("--", "--") || (meanings_ && is_between("**", "**")))
        return true;
    const bool apart = row.after_blank && !double_spaced_ && (meanings_ || grouped_ || marked_);
    return (apart || (marked_ && count_words(text) < 4)) && !row.indented && !starts_small(text);
}

bool Outline::continues(const Row& row, std::string_view meaning) const {
    if (meaning.empty() || !meanings_ || separator_.empty() || row.cells.size() > 1 ||
        (row.marked && marked_ && !row.indented))
        return false;
    const auto text = row.at(0);
    const bool tabs = separator_ == "\t";
    if (row.after_blank)
        return tabs && count_words(text) > 3;
    if (has(",;:", meaning.back()) || row.indented || row.marked != marked_)
        return true;
    if (tabs)
        return !is_wordlike(text) || count_words(text) > 2 || text.find_first_of(",;.") != nowhere;
    return !has(",;", separator_) && (text.ends_with('.') || count_words(text) > 3);
}

} // namespace lexicade::importing
