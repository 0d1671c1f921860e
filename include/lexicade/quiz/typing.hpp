#pragma once

#include "lexicade/core/question.hpp"

#include <optional>
#include <string_view>

// Where an unfinished entry falls on the tiles. It is the whole word while it agrees with the
// letters shown, and otherwise just the missing ones, as in a crossword.
namespace lexicade::quiz {

/// The tiles, with the entry and the cursor on them.
std::vector<Tile> typed_on(const Question& question, std::string_view typed);

struct FilledWord {
    std::string word;
    /// False if the tiles have taken the entry for the start of the whole word.
    bool is_shown;
};

/// None unless the entry has a letter for each blank, and some tiles are not blank.
std::optional<FilledWord> fill_blanks(const Question& question, std::string_view typed);

} // namespace lexicade::quiz
