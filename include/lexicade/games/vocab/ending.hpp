#pragma once

#include "lexicade/core/controller.hpp"

// What the words of a game or a test come to.
namespace lexicade::vocab {

GameOver game_over(const ListId& list, const std::vector<WordEvent>& played, bool out_of_lives);

/// `typed` has the answer that was given to each word played.
GameOver test_over(const std::vector<WordEvent>& played, const std::vector<std::string>& typed,
                   int marks, int questions);

/// `ended_at` has the time at which each word ended, apart from one that was left.
Scorecard scorecard(const std::vector<WordEvent>& played, const std::vector<Milliseconds>& ended_at,
                    int dealt, Milliseconds time);

/// None unless the list is the class's. It names the list's words, even if their meanings were
/// asked.
std::optional<ClassResult> class_result(const GameSpec& spec, int marks, int questions,
                                        const std::vector<WordEvent>& played);

} // namespace lexicade::vocab
