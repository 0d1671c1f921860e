#include "lexicade/import/columns.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/column_names.hpp"
#include "lexicade/import/wording.hpp"

#include <set>

namespace lexicade::importing {
namespace {

std::size_t count_role(const InputRow& row, Role role) {
    std::size_t count = 0;
    for (std::size_t column = 0; column < std::min(row.cells.size(), max_columns); ++column)
        count += !row.at(column).empty() && role_of(row.at(column), false) == role ? 1 : 0;
    return count;
}

std::vector<std::string_view> filled_cells(std::span<const InputRow> rows, std::size_t column) {
    std::vector<std::string_view> cells;
    for (const auto& row : rows)
        if (!row.at(column).empty())
            cells.push_back(row.at(column));
    return cells;
}

bool is_number(std::string_view cell) {
    return script_of(cell) == Script::none && cell.find_first_of(digits) != nowhere;
}

bool is_repetitive(const std::vector<std::string_view>& cells) {
    const std::set distinct(cells.begin(), cells.end());
    return distinct.size() * 4 <= cells.size() || (distinct.size() == 1 && cells.size() > 1);
}

/// As the names of the two languages are in Google Translate's export.
bool is_constant(std::span<const InputRow> rows, std::size_t column) {
    return rows.size() > 2 && at_least(100, rows, [&](const InputRow& row) {
               return !row.at(column).empty() && row.at(column) == rows[0].at(column);
           });
}

/// The script of most of the column's cells, or else none.
Script column_script(std::span<const InputRow> rows, std::size_t column) {
    const auto cells = filled_cells(rows, column);
    for (const auto script :
         {Script::latin, Script::greek, Script::cyrillic, Script::east_asian, Script::other})
        if (at_least(51, cells, [&](auto cell) { return script_of(cell) == script; }))
            return script;
    return Script::none;
}

/// A header has known names, or is unlike the rows below: words above numbers or, if it has one
/// known name, capitals above small letters or Latin letters above another script.
bool is_header(const InputRow& row, std::span<const InputRow> below) {
    if (row.starts_table || row.marked)
        return row.starts_table;
    // `svenska,Swedish` and `ja,ja` are entries, but `English,English` may head a glossary.
    const bool spelt_out_twice = row.at(0) == row.at(1) && row.at(0).size() > 2;
    if (row.filled() == 2 && !spelt_out_twice && name_one_language(row.at(0), row.at(1)))
        return false;
    if (names_its_columns(row))
        return true;
    // A wider table tends to have longer column names.
    const auto is_no_name = [most = std::clamp<std::size_t>(row.filled(), 3, 5)](auto& cell) {
        return count_words(cell) > most || names_a_section(cell) || is_number(cell);
    };
    if (std::ranges::any_of(row.cells, is_no_name))
        return false;
    const bool capitals = std::ranges::none_of(row.cells, starts_small);
    const auto is_other_script = [](auto cell) { return script_of(cell) > Script::latin; };
    bool unlike_column = false;
    bool stands_out = false;
    for (std::size_t column = 0; column < std::min(row.cells.size(), max_columns); ++column) {
        const auto name = row.at(column);
        const auto cells =
            name.empty() ? std::vector<std::string_view>{} : filled_cells(below, column);
        // Past a word and its meaning, `tags` or `example` is a name unless it recurs.
        const bool named = column > 1 && role_of(name, false) <= Role::meaning &&
                           !is_part_of_speech(name) && std::ranges::count(cells, name) == 0;
        unlike_column =
            unlike_column || (cells.size() > 1 && (named || at_least(100, cells, is_number)));
        stands_out = stands_out || (capitals && at_least(51, cells, starts_small)) ||
                     (script_of(name) == Script::latin && at_least(95, cells, is_other_script));
    }
    const auto words = count_role(row, Role::word);
    if (row.is_lone())
        return stands_out && words == 1 && !has(row.first(), ' ') && below[0].is_lone();
    // `Tagalog,English` is a header, but `Chinese,中文课` is an entry.
    const auto sides =
        std::ranges::any_of(row.cells, is_other_script) ? 0 : count_role(row, Role::side);
    return unlike_column || (stands_out && words + sides + count_role(row, Role::meaning) > 0);
}

bool looks_like_pronunciation(std::string_view cell, Script word_script) {
    const auto holds = [&](char32_t first, char32_t last) {
        return [=](char32_t c) { return c >= first && c <= last; };
    };
    const auto characters = decode_utf8(cell.substr(0, 60));
    const bool phonetic = std::ranges::any_of(characters, holds(U'ɐ', U'ː')) ||
                          (cell.starts_with('[') && cell.ends_with(']')) ||
                          (cell.starts_with('/') && cell.ends_with('/'));
    const bool reading = at_least(80, characters, holds(U'ぁ', U'ー')) ||
                         characters.find_first_of(U"āáǎàēéěèīíǐìōóǒòūúǔù") != nowhere;
    return count_words(cell) < 5 && (phonetic || (word_script == Script::east_asian && reading));
}

/// `word` is the first column of text so far, if there is one.
Role role_by_content(std::span<const InputRow> rows, std::size_t column, std::size_t word) {
    const auto cells = filled_cells(rows, column);
    const auto is_code = [](std::string_view cell) {
        return script_of(cell) == Script::none || has(cell, "://") ||
               (!has(cell, ' ') && is_ascii(cell) && cell.find_first_of(digits) != nowhere);
    };

    const bool sparse = cells.size() * 5 <= rows.size();
    if (sparse || is_repetitive(cells) || at_least(75, cells, is_code) ||
        at_least(75, cells, is_part_of_speech))
        return Role::label;
    if (word == nowhere)
        return Role::unknown;
    const auto script = script_of(rows[rows.size() / 2].at(word));
    const auto is_sound = [&](auto cell) { return looks_like_pronunciation(cell, script); };
    if (at_least(60, cells, is_sound))
        return Role::pronunciation;
    const auto uses_word = [&](const InputRow& row) {
        const auto cell = row.at(column);
        return count_words(cell) > 2 && has(".?!", cell.back()) &&
               has(' ' + search_key(cell), ' ' + search_key(first_characters(row.at(word), 4)));
    };
    if (at_least(75, rows, uses_word))
        return Role::example;
    // A plural or another spelling of the word is a poor clue.
    const auto starts_alike = [&](const InputRow& row) {
        return first_characters(row.at(column), 2) == first_characters(row.at(word), 2);
    };
    return at_least(60, rows, starts_alike) ? Role::note : Role::unknown;
}

/// A few letters or levels, such as `t` or `B2`, that sort the words into groups.
bool holds_group_codes(const std::vector<std::string_view>& cells) {
    return cells.size() >= 8 && is_repetitive(cells) &&
           at_least(100, cells, [](auto cell) { return cell.size() < 3 && is_ascii(cell); });
}

Role role_of_column(const std::vector<std::string>& names, std::span<const InputRow> rows,
                    std::size_t column, std::size_t word) {
    const auto cells = filled_cells(rows, column);
    if (cells.empty())
        return Role::none;
    auto role = column < names.size() ? role_of(trim(names[column]), true) : Role::unknown;
    if (role == Role::unknown)
        role = role_by_content(rows, column, word);
    // Whatever its name, as in `vocab set`, a column of numbers holds no words.
    if ((role == Role::word && at_least(100, cells, is_number)) || is_constant(rows, column))
        return Role::label;
    // A column of further meanings is mostly empty.
    return role == Role::meaning && cells.size() * 5 <= rows.size() ? Role::note : role;
}

std::vector<Role> column_roles(const std::vector<std::string>& names,
                               std::span<const InputRow> rows) {
    std::vector<Role> roles;
    for (const auto& row : rows)
        roles.resize(std::clamp(row.cells.size(), roles.size(), max_columns), Role::none);
    std::vector<std::size_t> used;
    std::vector<std::size_t> texts;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        roles[column] = role_of_column(names, rows, column, texts.empty() ? nowhere : texts[0]);
        if (roles[column] == Role::none)
            continue;
        used.push_back(column);
        if (roles[column] >= Role::meaning)
            texts.push_back(column);
    }
    // Two columns are a word and its meaning, unless the first is numbers or a long list's topics,
    // or the second is codes.
    if (names.empty() && used.size() == 2 && !holds_group_codes(filled_cells(rows, used[1])) &&
        at_least(50, filled_cells(rows, used[0]), is_short_word) &&
        (texts != std::vector{used[1]} || rows.size() < 8))
        roles[used[0]] = roles[used[1]] = Role::unknown;
    // In `pinyin,english`, the pronunciation is the word.
    if (texts.size() == 1 && used[0] != texts[0] && roles[used[0]] == Role::pronunciation &&
        roles[texts[0]] != Role::word)
        roles[used[0]] = Role::side;
    return roles;
}

/// Takes the first column that has the earliest of the wanted roles.
std::size_t claim(std::vector<Role>& roles, std::initializer_list<Role> wanted) {
    for (const auto role : wanted) {
        if (const auto found = std::ranges::find(roles, role); found != roles.end()) {
            *found = Role::none;
            return found - roles.begin();
        }
    }
    return nowhere;
}

} // namespace

bool names_its_columns(const InputRow& row) {
    const auto words = count_role(row, Role::word);
    const auto meanings = count_role(row, Role::meaning);
    const auto sides = count_role(row, Role::side);
    const auto filled = std::min(row.filled(), max_columns);
    const auto known = filled - count_role(row, Role::unknown);
    // Names differ in role: `clue, hint` and `number, Nummer` are each a word and its meaning.
    return known > std::max<std::size_t>({1, words, meanings}) && known * 3 >= filled &&
           (words + meanings + sides > 0 || known > 2);
}

std::size_t find_header(std::span<const InputRow> rows) {
    std::size_t widest_above = 0;
    for (std::size_t index = 0; index < std::min(rows.size(), max_title_rows); ++index) {
        const InputRow& row = rows[index];
        // Further down a list, `term, definition` is an entry like any other.
        const bool apart = row.after_blank || !starts_small(row.first());
        const bool plainly_header =
            count_role(row, Role::word) > 0 &&
            (apart ? count_role(row, Role::meaning) : 0) + count_role(row, Role::label) > 0;
        auto names = row;
        for (std::size_t column = 0; column < std::min(row.cells.size(), max_columns); ++column)
            if (is_constant(rows.subspan(index), column))
                names.cells[column].clear();
        if ((widest_above < row.filled() || plainly_header) && names.filled() > 0 &&
            is_header(names, rows.subspan(index + 1)))
            return index;
        widest_above = std::max(widest_above, row.filled());
    }
    return nowhere;
}

Columns guess_columns(const std::vector<std::string>& names, std::span<const InputRow> rows) {
    auto roles = column_roles(names, rows);
    const bool word_is_named = std::ranges::count(roles, Role::word) > 0;
    const auto first_side = std::ranges::find_if(
        roles, [](Role role) { return role == Role::side || role == Role::unknown; });
    if (!word_is_named && first_side != roles.end())
        *first_side = Role::word;
    Columns columns;
    for (std::size_t column = roles.size(); column-- > 0;)
        if (roles[column] == Role::pronunciation &&
            column_script(rows, column) == Script::east_asian)
            columns.kana = column;
    columns.word = claim(roles, {Role::word, Role::pronunciation, Role::example, Role::meaning,
                                 Role::note, Role::label});
    // `word_en,word_de`
    for (std::size_t column = 0; column < std::min(roles.size(), names.size()); ++column)
        if (roles[column] == Role::word && names_a_side(names[column]))
            roles[column] = Role::side;
    columns.clue = claim(roles, {Role::meaning, Role::side, Role::unknown, Role::word, Role::note,
                                 Role::example, Role::pronunciation});
    columns.example = claim(roles, {Role::example});
    columns.pronunciation = claim(roles, {Role::pronunciation});

    for (std::size_t column = std::min(roles.size(), names.size()); column-- > 0;) {
        const auto has_just_one = [&](const InputRow& row) {
            return row.at(column).empty() != row.at(columns.clue).empty();
        };
        if (roles[column] >= Role::meaning && roles[column] != Role::none &&
            columns.clue != nowhere && at_least(95, rows, has_just_one))
            columns.other_clues = {column};
    }
    for (auto column = columns.clue + 1;
         columns.clue < names.size() && column < names.size() && trim(names[column]).empty();
         ++column)
        columns.other_clues.push_back(column);

    // Lined-up notes give a word its reading, its meaning or both.
    if (names.empty() && filled_cells(rows, columns.clue).size() * 2 < rows.size())
        columns.other_clues = {columns.pronunciation};

    // Swap the two if only the clue column is short enough to hold words.
    const auto could_be_word = [](std::string_view cell) {
        return is_short_word(cell) || has(cell, "{{c") || has(cell, "](");
    };
    if (!word_is_named && !at_least(50, filled_cells(rows, columns.word), could_be_word) &&
        at_least(80, filled_cells(rows, columns.clue), could_be_word))
        std::swap(columns.word, columns.clue);
    columns.word = columns.word == nowhere ? 0 : columns.word;
    return columns;
}

std::vector<std::size_t> find_tables_beside(const Columns& first,
                                            const std::vector<std::string>& names,
                                            std::span<const InputRow> rows) {
    std::vector<std::size_t> offsets;
    if (first.clue == nowhere)
        return offsets;
    const auto is_named_again = [&](std::size_t column, std::size_t offset) {
        return column + offset < names.size() && !trim(names[column]).empty() &&
               trim(names[column]) == trim(names[column + offset]);
    };
    const auto is_filled_alike = [&](std::size_t column, std::size_t offset) {
        return !is_repetitive(filled_cells(rows, column + offset)) &&
               column_script(rows, column) == column_script(rows, column + offset);
    };
    // Without names, a pair of columns starts after a gap, numbers or another script.
    const auto is_pair_again = [&](std::size_t offset) {
        const auto word = first.word + offset;
        return first.clue == first.word + 1 && is_filled_alike(first.word, offset) &&
               is_filled_alike(first.clue, offset) &&
               at_least(60, filled_cells(rows, word), is_wordlike) &&
               column_script(rows, word - 1) != column_script(rows, word);
    };
    for (std::size_t offset = 2; first.word + offset < max_columns; ++offset)
        if (names.empty()
                ? is_pair_again(offset)
                : is_named_again(first.word, offset) && is_named_again(first.clue, offset))
            offsets.push_back(offset);
    return offsets;
}

std::size_t find_name(const std::vector<std::string>& names, const std::string& given) {
    const auto number = parse_number<std::size_t>(given);
    // A number past the last may be a name, as a sheet's `2024` is.
    if (number && (*number <= names.size() || std::ranges::count(names, given) == 0))
        return *number - 1;
    const auto found = std::ranges::find_if(names, [&](const std::string& name) {
        return word_identity(clean_text(name)) == word_identity(clean_text(given));
    });
    return found == names.end() ? nowhere : found - names.begin();
}

} // namespace lexicade::importing
