#include "lexicade/games/cougars/coach.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/solver/solver.hpp"

#include <algorithm>

namespace lexicade::cougars {

namespace {

/// How many of the candidates would give each result. One that the guess would win is left out.
std::vector<int> group_sizes(const std::vector<Letters>& candidates, const Letters& guess) {
    std::vector<int> sizes(std::size_t{max_length + 1} * (max_length + 1));
    for (const auto& candidate : candidates) {
        const auto result = Result::of(guess, candidate);
        sizes.at(result.cats * (max_length + 1) + result.cougars) += candidate == guess ? 0 : 1;
    }
    return sizes;
}

double average_left(const std::vector<Letters>& candidates, const Letters& guess) {
    double total = 0;
    for (const double size : group_sizes(candidates, guess))
        total += size * size;
    return total / length_of(candidates);
}

} // namespace

Coach::Coach(Lexicon lexicon) : lexicon_(std::move(lexicon)), advice_(lexicon_.opening) {}

void Coach::follow(const Turn& turn, std::string spelling) {
    // Asking at every guess spreads the work, so that the comments are ready when the game ends.
    const auto& before = candidates();
    auto after = fitting(before, turn);
    steps_.push_back({turn, std::move(spelling), length_of(before), length_of(after), advice(),
                      std::ranges::count(before, turn.guess) > 0, average_left(before, turn.guess),
                      average_left(before, advice())});
    narrowed_ = std::move(after);
    advice_.reset();
}

const Letters& Coach::advice() {
    if (!advice_) {
        if (guesses_.empty())
            guesses_ = lexicon_.guesses();
        advice_ = best_guess(candidates(), guesses_);
    }
    return *advice_;
}

std::string Coach::hint() {
    const auto& guess = advice();
    const auto suggestion = "Try " + to_upper(lexicon_.spelling(guess));
    if (candidates().size() == 1)
        return suggestion + ": no other word fits.";

    const int largest = std::ranges::max(group_sizes(candidates(), guess));
    return suggestion + ": it narrows " + count_of(length_of(candidates()), "word") + " to " +
           (largest == 1 ? "1." : "at most " + std::to_string(largest) + '.');
}

} // namespace lexicade::cougars
