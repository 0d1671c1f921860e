#pragma once

#include "lexicade/games/cougars/solver/result_table.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

// A total is the number of guesses that a position takes, summed over its candidates.
namespace lexicade::cougars {

/// No position has a lower total: one candidate is found at once, and the others second.
constexpr int lowest_total(std::size_t candidates) {
    return 2 * static_cast<int>(candidates) - 1;
}

/// The steps that a search may still take. Work is priced so that a step is about a nanosecond.
class StepBudget {
public:
    explicit StepBudget(std::size_t steps) : left_(steps) {}

    void spend(std::size_t steps) { left_ -= std::min(steps, left_); }
    bool is_spent() const { return left_ == 0; }

private:
    std::size_t left_;
};

/// A guess, judged by the sizes of the positions that it leaves.
struct RatedGuess {
    /// The bits still to find, summed over the candidates, in fixed point.
    std::int32_t doubt;
    /// No way of going on from this guess has a lower total.
    int floor;
    WordIndex guess;
    bool can_win;
};

/// Judges guesses without looking ahead.
class Ranking {
public:
    explicit Ranking(const ResultTable& table);

    /// Up to `count` promising guesses, best first, of those that narrow the position down and
    /// have a floor below `limit`. All of those, if `count` is at least the number of guesses.
    std::vector<RatedGuess> best(const Position& position, std::size_t count, int limit,
                                 StepBudget& budget) const;

private:
    struct Tally;

    Tally tally_block(const Position& position, std::size_t block) const;
    RatedGuess judge(const Tally& tally, std::size_t guess, int floor) const;

    const ResultTable& table_;
    /// Every result that a guess can have. The win is last.
    std::vector<ResultCode> results_;
    std::vector<std::int32_t> doubt_by_size_;
};

} // namespace lexicade::cougars
