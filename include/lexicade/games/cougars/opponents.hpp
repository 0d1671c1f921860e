#pragma once

#include "lexicade/games/cougars/lexicon.hpp"

#include <cstdint>

namespace lexicade::cougars {

enum class Opponent { kitten, cat, cougar };

/// The guess that follows the opponent's own turns, none of which won. The secret may be any of
/// the lexicon's guesses. One seed serves for a whole game. docs/solver.md says how each plays.
Letters next_guess(Opponent opponent, const std::vector<Turn>& turns, const Lexicon& lexicon,
                   std::uint64_t seed);

} // namespace lexicade::cougars
