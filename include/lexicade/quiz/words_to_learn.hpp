#pragma once

#include "lexicade/core/controller.hpp"

// What the words that were played come to, at the end of any game that asks words.
namespace lexicade::quiz {

/// Shows the word that ended the game, unless the words to learn will have it anyway.
void add_last_word(GameOver& over, const WordEvent& last);

/// Empty if there are none.
Page words_to_learn(const std::vector<WordEvent>& played);

} // namespace lexicade::quiz
