#pragma once

#include "lexicade/import/rows.hpp"

#include <span>

namespace lexicade::importing {

/// Further columns can be asked for, but are not considered in guessing.
constexpr std::size_t max_columns = 200;

/// Which cell of a row is which field of an entry, counted from 0.
struct Columns {
    std::size_t word = 0;
    std::size_t clue = nowhere;
    std::size_t example = nowhere;
    std::size_t pronunciation = nowhere;
    /// The reading, which stands in for a Japanese word whose kanji cell is empty.
    std::size_t kana = nowhere;
    /// For rows whose clue is empty. Nouns and verbs may have keys of their own in JSON, or columns
    /// of their own under one wide heading in a sheet.
    std::vector<std::size_t> other_clues;
    /// Those that --columns joins to the word, the clue and the example.
    std::array<std::vector<std::size_t>, 3> joined;
};

/// `Word,Meaning` or `Latein,Deutsch`
bool names_its_columns(const InputRow& row);

/// The index of the header among the first rows, or else `nowhere`.
std::size_t find_header(std::span<const InputRow> rows);

/// By their names, and by what the rows hold. The rows' cells must be plain text.
Columns guess_columns(const std::vector<std::string>& names, std::span<const InputRow> rows);

/// How many columns to the right each further table stands, where several are side by side.
std::vector<std::size_t> find_tables_beside(const Columns& first,
                                            const std::vector<std::string>& names,
                                            std::span<const InputRow> rows);

/// The index of the name that is given by its text or its number, or else `nowhere`.
std::size_t find_name(const std::vector<std::string>& names, const std::string& given);

} // namespace lexicade::importing
