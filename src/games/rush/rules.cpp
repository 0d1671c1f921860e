#include "lexicade/games/rush/rules.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade::rush {
namespace {

/// The seconds earned shrink to nothing, so that no one can last for ever.
std::chrono::seconds time_earned(int right_so_far) {
    constexpr int first_reward = 5;
    constexpr int answers_per_step = 16;
    return std::chrono::seconds(std::max(0, first_reward - right_so_far / answers_per_step));
}

} // namespace

Reward Race::answer_rightly() {
    const int right_so_far = std::accumulate(right_by_level.begin(), right_by_level.end(), 0);
    ++right_by_level.at(level);
    ++streak;
    best_streak = std::max(best_streak, streak);
    const Reward reward{(static_cast<int>(level) + 1) * (streak >= streak_that_doubles ? 2 : 1),
                        time_earned(right_so_far)};
    marks += reward.marks;
    end += reward.time;
    if (level + 1 < level_count && ++climb == answers_to_climb) {
        ++level;
        climb = 0;
    }
    return reward;
}

void Race::answer_wrongly() {
    end -= cost_of_wrong_answer;
    streak = climb = 0;
}

void Race::skip() {
    end -= cost_of_skip;
    streak = climb = 0;
    level -= level > 0 ? 1 : 0;
}

} // namespace lexicade::rush
