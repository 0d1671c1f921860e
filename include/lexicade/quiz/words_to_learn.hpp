#pragma once

#include "lexicade/core/controller.hpp"

// What the words that were played come to, at the end of any game that asks words.
namespace lexicade::quiz {

/// Adds their tab, which starts with the advice, if there is any. It also shows the last word, if
/// that was left unanswered.
void add_words_to_learn(GameOver& over, const std::vector<WordEvent>& played, const WordEvent& last,
                        const std::string& advice = {});

/// "Words to learn (2)"
Tab counted_tab(const std::string& title, std::size_t count);

Figure time_figure(std::string label, Milliseconds time, const std::vector<Lap>& laps);
Figure streak_figure(int best_streak);

} // namespace lexicade::quiz
