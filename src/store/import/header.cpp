#include "lexicade/store/import/header.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

constexpr std::size_t max_title_rows = 10;

ColumnName exact_name(std::string_view text) {
    const auto key = answer_key(text);
    if (is_among(key, " word words term terms vocabulary vocab headword keyword keywords phrase "
                      "expression spelling spellings wordlist mot mots terme wort begriff vokabel "
                      "palabra termino parola palavra woord слово "))
        return ColumnName::word;
    if (is_among(key, " meaning meanings means whatitmeans definition definitions def clue clues "
                      "hint translation "
                      "description explanation gloss synonym synonyms traduction signification "
                      "sens bedeutung ubersetzung significado definicion traduccion significato "
                      "betekenis перевод значение "))
        return ColumnName::meaning;
    if (is_among(key, " front back question answer english french german spanish italian latin "
                      "russian portuguese dutch polish greek welsh chinese japanese korean arabic "
                      "anglais francais deutsch englisch espanol ingles "))
        return ColumnName::side;
    if (trim(text) == "#" ||
        is_among(key, " no nr num number id index rank lesson unit week chapter level grade date "
                      "page partofspeech pos type class category topic tag tags example examples "
                      "sentence note notes comment comments pronunciation ipa gender difficulty "))
        return ColumnName::other;
    return ColumnName::unknown;
}

std::size_t count_names(const Row& row, ColumnName name) {
    return std::ranges::count_if(row.cells, [&](const Cell& cell) {
        return !cell.empty() && column_name(cell.raw) == name;
    });
}

bool names_its_columns(const Row& row) {
    const auto words = count_names(row, ColumnName::word);
    const auto meanings = count_names(row, ColumnName::meaning);
    const auto sides = count_names(row, ColumnName::side);
    const auto others = count_names(row, ColumnName::other);
    // `clue, hint` and `word, term` are a word and its meaning.
    return (words > 0 && meanings + sides + others > 0) || (sides > 0 && meanings + sides > 1) ||
           (meanings + sides > 0 && others > 0 && row.count_filled() > 2);
}

bool has_digit_only(std::string_view text) {
    return !text.empty() && strip(text, "0123456789.)").empty();
}

/// It has a name where the rows below have their numbers.
bool heads_numbers(const Row& row, std::span<const Row> below) {
    const auto is_numbered = [](const Row& other) { return has_digit_only(other.at(0)); };
    return row.count_filled() > 1 && below.size() > 1 && !is_numbered(row) &&
           std::ranges::all_of(below, is_numbered) && below[0].at(0).starts_with('1') &&
           row.at(0).size() < 12 && count_words(row.at(1)) < 4;
}

/// Its cells are short, and have capitals that the cells below them lack.
bool stands_out(const Row& row, std::span<const Row> below) {
    bool differs = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const auto name = row.at(column);
        if (name.empty())
            continue;
        if (!is_capitalised(name) || count_words(name) > 2)
            return false;
        const auto alike = std::ranges::count_if(below, [&](const Row& other) {
            const auto cell = other.at(column);
            return cell.empty() ||
                   (is_upper_case(name) ? is_upper_case(cell) : is_capitalised(cell));
        });
        differs = differs || alike * 2 < std::ssize(below);
    }
    return differs;
}

bool has_a_name(const Row& row) {
    return count_names(row, ColumnName::word) + count_names(row, ColumnName::meaning) > 0;
}

bool is_header(const Row& row, std::span<const Row> below) {
    if (row.marked)
        return false;
    if (row.count_filled() == 1)
        return count_words(row.first_filled()) == 1 && count_names(row, ColumnName::word) == 1 &&
               stands_out(row, below) && below[0].count_filled() == 1;
    const bool markdown = !below.empty() && is_rule(below[0].text) && has(below[0].text, "|");
    return markdown || names_its_columns(row) || heads_numbers(row, below) ||
           (has_a_name(row) && stands_out(row, below) && !names_a_section(row.text));
}

/// Further down a list, `term, definition` is an entry like any other.
bool has_only_titles_above(std::span<const Row> rows, std::size_t index) {
    const Row& header = rows[index];
    const auto is_title = [&](const Row& row) {
        return row.count_filled() < header.count_filled() || names_a_list(row.text);
    };
    const bool emphatic = (header.after_blank || is_capitalised(header.first_filled())) &&
                          count_names(header, ColumnName::word) > 0 &&
                          count_names(header, ColumnName::meaning) > 0;
    return emphatic || std::ranges::all_of(rows.first(index), is_title);
}

bool could_be_header(const Row& row, std::span<const Row> below) {
    if (row.marked || below.empty() || names_a_list(row.text))
        return false;
    if (row.count_filled() == 1)
        return count_words(row.first_filled()) == 1 && !below[0].after_blank &&
               is_among(answer_key(start_of(row.first_filled(), 20)), " word words term terms ");
    if (column_name(row.at(0)) == ColumnName::word && is_capitalised(row.at(0)) &&
        count_words(row.at(1)) < 4)
        return true;
    const auto is_terse = [](const Cell& cell) { return count_words(cell.raw) < 2; };
    return std::ranges::all_of(row.cells, is_terse) &&
           (has_a_name(row) || (below.size() > 1 && stands_out(row, below)));
}

} // namespace

ColumnName column_name(std::string_view text) {
    text = trim(text.substr(0, text.find('(', 1)));
    if (text.size() > 40 || count_words(text) > 3 || names_a_section(text))
        return ColumnName::unknown;
    if (const auto name = exact_name(text); name != ColumnName::unknown)
        return name;
    // `English meaning`, `Word/phrase`, `Word class`, `Meaning in French`; but not `a number`.
    if (!is_capitalised(text) && !has(text, "_") && !has(text, "/"))
        return ColumnName::unknown;
    const auto first = exact_name(text.substr(0, text.find_first_of(" /_")));
    const auto last = exact_name(text.substr(text.find_last_of(" /_") + 1));
    if (first == ColumnName::meaning || first == ColumnName::other)
        return first;
    return is_among(to_lower(start_of(text, text.find(' '))), " a an the to ") ? ColumnName::unknown
                                                                               : last;
}

std::size_t find_header(std::span<const Row> rows, Notes& notes) {
    for (std::size_t index = 0; index < std::min(rows.size(), max_title_rows); ++index)
        if (is_header(rows[index], rows.subspan(index + 1)) && has_only_titles_above(rows, index))
            return index;
    if (!rows.empty() && could_be_header(rows[0], rows.subspan(1)))
        notes.add(rows[0].line, "took", rows[0].text, "for a word, though it could be a header");
    return nowhere;
}

} // namespace lexicade::importing
