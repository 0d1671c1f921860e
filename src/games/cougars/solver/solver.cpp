#include "lexicade/games/cougars/solver/solver.hpp"

#include "lexicade/games/cougars/solver/search.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace lexicade::cougars {
namespace {

/// What a move may cost: the results in its table, and the steps of its search.
struct Effort {
    std::size_t results;
    std::size_t steps;
};

constexpr Effort hint_effort{12'000'000, 26'000'000};
constexpr Effort opening_effort{40'000'000, 1'500'000'000};

/// A longer list is sampled, as is a position whose table would be too large.
constexpr std::size_t most_guesses = 12'000;

/// Up to `count` of the words, evenly spaced.
std::vector<Letters> sample(const std::vector<Letters>& words, std::size_t count) {
    count = std::min(count, words.size());
    std::vector<Letters> some;
    for (std::uint64_t i = 0; i < count; ++i)
        some.push_back(words[i * words.size() / count]);
    return some;
}

Letters choose_among_all(const std::vector<Letters>& candidates,
                         const std::vector<Letters>& guesses, Effort effort) {
    StepBudget budget(effort.steps);
    const std::size_t steps_to_tabulate = (2 * candidates.size() + 300) * guesses.size();
    budget.spend(steps_to_tabulate);
    return guesses[search(ResultTable(candidates, guesses), budget)];
}

Letters choose(const std::vector<Letters>& candidates, const std::vector<Letters>& guesses,
               Effort effort) {
    if (candidates.size() <= 2)
        return candidates.front();
    if (guesses.size() <= most_guesses && candidates.size() * guesses.size() <= effort.results)
        return choose_among_all(candidates, guesses, effort);

    auto some_guesses = sample(guesses, most_guesses / 2);
    const auto some_candidates = sample(candidates, effort.results / most_guesses);
    some_guesses.insert(some_guesses.end(), some_candidates.begin(), some_candidates.end());
    return choose_among_all(some_candidates, some_guesses, effort);
}

} // namespace

Letters best_guess(const std::vector<Letters>& candidates, const std::vector<Letters>& guesses) {
    return choose(candidates, guesses, hint_effort);
}

Letters best_opening(const std::vector<Letters>& secrets, const std::vector<Letters>& guesses) {
    return choose(secrets, guesses, opening_effort);
}

std::vector<int> solve_all(const std::vector<Letters>& secrets, const std::vector<Letters>& guesses,
                           const Letters& opening) {
    // Secrets that score alike are played on together, so no move is worked out twice.
    std::map<Result, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < secrets.size(); ++index)
        if (secrets[index] != opening)
            groups[Result::of(opening, secrets[index])].push_back(index);
    std::vector<int> taken(secrets.size(), 1);
    for (const auto& [result, group] : groups) {
        const auto candidates = fitting(secrets, {opening, result});
        const auto later = solve_all(candidates, guesses, best_guess(candidates, guesses));
        for (std::size_t index = 0; index < group.size(); ++index)
            taken[group[index]] += later[index];
    }
    return taken;
}

} // namespace lexicade::cougars
