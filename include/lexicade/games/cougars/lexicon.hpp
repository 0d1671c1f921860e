#pragma once

#include "lexicade/core/word.hpp"
#include "lexicade/games/cougars/solver/result.hpp"

#include <functional>
#include <map>
#include <optional>

namespace lexicade::cougars {

/// The word folded, if it is made of letters alone.
std::optional<Letters> letters_of(std::string_view word);

/// The words of one length that a game is played with.
struct Lexicon {
    std::vector<Letters> secrets;
    /// The words that the coach may suggest. A function, so that they are read only when needed.
    std::function<std::vector<Letters>()> guesses;
    /// The best first guess, if it has been worked out beforehand.
    std::optional<Letters> opening;
    /// An own list's spellings and clues.
    std::map<Letters, Entry> entries;

    std::string spelling(const Letters& word) const;
};

/// The list's isograms of that length, as both secrets and guesses. There may be none.
Lexicon lexicon_from(const std::vector<Entry>& list, int length);

} // namespace lexicade::cougars
