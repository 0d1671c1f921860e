#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/rush/rules.hpp"

// What a game of Rush comes to.
namespace lexicade::rush {

/// All that a day's result keeps of its game.
struct Tally {
    int marks = 0;
    Milliseconds time{0};
    int best_streak = 0;
    std::array<int, level_count> right_by_level{};
};

/// "Beginner 4, Average 1, Expert 0"
std::string right_answers(const Tally& tally);

Scorecard scorecard(const Tally& tally, std::vector<Lap> laps);

/// The tab that says how many were right at each level.
Page levels_tab(const Tally& tally);

/// Which level to learn from, by the words that the player tried or thought over.
Text recommendation(const std::vector<WordEvent>& tried);

} // namespace lexicade::rush
