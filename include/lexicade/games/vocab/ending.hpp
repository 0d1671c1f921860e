#pragma once

#include "lexicade/core/controller.hpp"

// What the words that were played come to, at the end of any game that asks words.
namespace lexicade::vocab {

/// Shows the word that ended the game, unless the words to learn will have it anyway.
void add_last_word(GameOver& over, const WordEvent& last);

/// Empty if there are none.
Page words_to_learn(const std::vector<WordEvent>& played);

/// Playing again and, if there are words to learn, practising them.
std::vector<FollowUp> follow_ups(const GameSpec& spec, std::uint64_t next_seed,
                                 const std::vector<WordEvent>& played);

/// None unless the list is the class's. It names the list's words, even if their meanings were
/// asked.
std::optional<ClassResult> class_result(const GameSpec& spec, int marks,
                                        const std::vector<WordEvent>& played);

} // namespace lexicade::vocab
