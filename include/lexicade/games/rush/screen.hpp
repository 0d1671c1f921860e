#pragma once

#include "lexicade/games/rush/rules.hpp"
#include "lexicade/quiz/word_board.hpp"

namespace lexicade::rush {

/// Puts the countdown, the streak and the climb beside the word, where the player is looking.
/// `fullest` is the most time that there has been on the clock.
void add_race(quiz::AskedWord& word, const Race& race, std::chrono::seconds left,
              Milliseconds fullest, int width);

} // namespace lexicade::rush
