#pragma once

#include "lexicade/core/time.hpp"
#include "lexicade/store/shipped_words.hpp"

// The clock, the marks and the levels of Rush. The numbers are tuned with the simulated players of
// its tests.
namespace lexicade::rush {

constexpr std::chrono::seconds starting_time(60);
constexpr std::chrono::seconds cost_of_wrong_answer(2);
constexpr std::chrono::seconds cost_of_skip(5);
/// A word that is skipped sooner, and untried, was not read.
constexpr std::chrono::seconds time_to_think(2);
constexpr int answers_to_climb = 4;
constexpr int streak_that_doubles = 5;

struct Reward {
    int marks;
    std::chrono::seconds time;
};

/// Where a game stands, apart from its words.
struct Race {
    /// What the stopwatch will show when the countdown reaches zero.
    Milliseconds end = starting_time;
    int marks = 0;
    std::size_t level = 0;
    /// Right answers in a row: in all, and since the level last changed.
    int streak = 0;
    int climb = 0;
    int best_streak = 0;
    std::array<int, level_count> right_by_level{};

    Reward answer_rightly();
    void answer_wrongly();
    void skip();
};

} // namespace lexicade::rush
