#include "lexicade/games/cougars/solver/solver.hpp"

#include "lexicade/games/cougars/solver/search.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <utility>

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
    // Secrets that have scored alike so far are played together, so no move is worked out twice.
    using Group = std::vector<std::size_t>;
    std::vector<Group> groups{Group(secrets.size())};
    std::iota(groups.front().begin(), groups.front().end(), 0);
    std::vector<int> taken(secrets.size());
    while (!groups.empty()) {
        const Group group = std::move(groups.back());
        groups.pop_back();
        std::vector<Letters> candidates;
        for (const auto secret : group)
            candidates.push_back(secrets[secret]);
        const auto guess = taken[group.front()] == 0 ? opening : best_guess(candidates, guesses);

        std::map<std::pair<int, int>, Group> by_result;
        for (const auto secret : group) {
            ++taken[secret];
            const auto result = Result::of(guess, secrets[secret]);
            if (guess != secrets[secret])
                by_result[{result.cats(), result.cougars()}].push_back(secret);
        }
        for (auto& entry : by_result)
            groups.push_back(std::move(entry.second));
    }
    return taken;
}

} // namespace lexicade::cougars
