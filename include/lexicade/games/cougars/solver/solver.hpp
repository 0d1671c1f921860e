#pragma once

#include "lexicade/games/cougars/solver/result.hpp"

#include <vector>

// All words are isograms of one length, and no list is empty or holds a word twice. `guesses` are
// the words that the solver may suggest, and include every candidate or secret. Work is bounded by
// counting, never by a clock, so the same lists give the same answer on every machine.
namespace lexicade::cougars {

/// The guess to make when the secret is one of `candidates`. Quick enough for a hint.
/// docs/solver.md has the method.
Letters best_guess(const std::vector<Letters>& candidates, const std::vector<Letters>& guesses);

/// The first guess of a game, by a longer search than a player would wait for.
Letters best_opening(const std::vector<Letters>& secrets, const std::vector<Letters>& guesses);

/// How many guesses each secret takes, in their order, by `opening` and then best_guess.
std::vector<int> solve_all(const std::vector<Letters>& secrets, const std::vector<Letters>& guesses,
                           const Letters& opening);

} // namespace lexicade::cougars
