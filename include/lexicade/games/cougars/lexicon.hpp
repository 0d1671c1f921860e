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
    /// Every real word. A function, so that they are read only when needed.
    std::function<std::vector<Letters>()> guesses;
    /// Those that people know, the secrets among them. The coach suggests no others.
    std::function<std::vector<Letters>()> familiar;
    /// The best first guess, if it has been worked out beforehand.
    std::optional<Letters> opening;
    /// An own list's spellings and clues.
    std::map<Letters, Entry> entries;

    std::string spelling(const Letters& word) const;

    /// Where to look for the secret: the first of secrets, familiar and guesses in which a word
    /// fits. Throws std::runtime_error if none does.
    std::vector<Letters> likeliest_list(const std::vector<Turn>& turns) const;
};

/// The list's isograms of that length, as both secrets and guesses. There may be none.
Lexicon lexicon_from(const std::vector<Entry>& list, int length);

} // namespace lexicade::cougars
