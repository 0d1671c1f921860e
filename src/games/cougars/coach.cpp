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

bool is_win(const Step& step) {
    return step.turn.result.cats == length_of(step.turn.guess);
}

/// Whether it would leave no more than this many times what the coach's own guess would.
bool is_within(const Step& step, double factor) {
    return step.average_left <= factor * step.average_left_by_advised;
}

bool is_strong(const Step& step) {
    return is_within(step, 1.25);
}

/// 1 for good luck, -1 for bad, and 0 for about what the guess deserved.
int luck_of(const Step& step) {
    if (is_win(step))
        return step.words_before > 2 ? 1 : 0;
    if (2 * step.words_after < step.average_left)
        return 1;
    return step.words_after > 1.25 * step.average_left + 1 ? -1 : 0;
}

std::string comment_on_skill(const Coach& coach, const Step& step) {
    const auto advised = to_upper(coach.lexicon().spelling(step.advised));
    if (step.words_before == 1)
        return is_win(step) ? "It was the only word left." : "Only " + advised + " could fit.";
    if (is_strong(step))
        return step.could_win || &step == coach.steps().data() ? "A strong guess."
                                                               : "A good probe.";
    if (is_within(step, 1.75))
        return "A fair guess.";
    return advised + " would have told you more.";
}

std::string comment_on_luck(const Step& step) {
    if (luck_of(step) == 0)
        return {};
    if (is_win(step))
        return " Lucky: 1 in " + std::to_string(step.words_before) + '.';
    return luck_of(step) > 0 ? " Lucky!" : " Bad luck.";
}

} // namespace

Coach::Coach(Lexicon lexicon) : lexicon_(std::move(lexicon)), advice_(lexicon_.opening) {}

void Coach::follow(const Turn& turn) {
    // Asking at every guess spreads the work, so that the comments are ready when the game ends.
    const auto& before = candidates();
    auto after = fitting(before, turn);
    steps_.push_back({turn, length_of(before), length_of(after), advice(),
                      std::ranges::count(before, turn.guess) > 0, average_left(before, turn.guess),
                      average_left(before, advice())});
    narrowed_ = std::move(after);
    advice_.reset();
}

const Letters& Coach::advice() {
    if (!advice_) {
        if (guesses_.empty())
            guesses_ = lexicon_.familiar();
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

Letters advice_after(const std::vector<Turn>& turns, const Lexicon& lexicon,
                     std::vector<Letters> probes) {
    if (turns.empty() && lexicon.opening)
        return *lexicon.opening;
    const auto candidates = fitting_all(lexicon.likeliest_list(turns), turns);
    // The probes hold all of the candidates, or none.
    if (std::ranges::count(probes, candidates.front()) == 0)
        probes.insert(probes.end(), candidates.begin(), candidates.end());
    return best_guess(candidates, probes);
}

std::string remark_on(const Coach& coach, const Step& step) {
    return comment_on_skill(coach, step) + comment_on_luck(step);
}

std::string verdict_on(const Coach& coach) {
    const auto& steps = coach.steps();
    int luck = 0;
    for (const auto& step : steps)
        luck += luck_of(step);
    const auto strong = std::ranges::count_if(steps, is_strong);
    auto verdict =
        "Skill: " + count_of(strong, "strong guess") + " in " + std::to_string(steps.size()) + ". ";
    if (luck == 0)
        return verdict + "Luck was even.";
    return verdict + (luck > 0 ? "Luck was with you." : "Luck was against you.");
}

} // namespace lexicade::cougars
