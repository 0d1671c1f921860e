#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/layout/line.hpp"

// The parts of a Cats and Cougars board, each centred.
namespace lexicade::layout {

/// A slot for every guess: in one column if the area allows, else in two.
Lines guess_lines(const Board& board, const Deduction& deduction, Area area);

Line guess_sentence(const ScoredGuess& guess);
Lines alphabet_lines(const std::vector<NotedLetter>& alphabet, int width);
Lines legend_lines(int width);

} // namespace lexicade::layout
