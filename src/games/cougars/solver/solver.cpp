#include "lexicade/games/cougars/solver/solver.hpp"

#include "lexicade/games/cougars/solver/ranking.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>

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

constexpr int no_limit = 1 << 30;
constexpr std::size_t every_guess = SIZE_MAX;

/// One round of the search: how many guesses it tries now, and how many at each later move.
struct Pass {
    std::size_t first_guesses;
    std::size_t width;
};

/// The cheap passes speed up the dear ones, which start with the guesses that did best and have a
/// total to beat.
constexpr std::array<Pass, 4> passes{{{40, 1}, {10, 4}, {30, 12}, {every_guess, every_guess}}};

// What work costs, in steps.
constexpr std::size_t steps_to_recall = 300;
constexpr std::size_t steps_to_split = 800;
constexpr std::size_t steps_per_candidate = 30;

/// Branch and bound that tries the `width` most promising guesses of each position. With a width
/// of one it plays greedily; with every guess it is exact.
///
/// A total is sought only below a limit: an answer at or above it means "no better than that".
/// Once the budget is spent, answers mean nothing.
class Lookahead {
public:
    Lookahead(const ResultTable& table, const Ranking& ranking, std::size_t width,
              StepBudget& budget)
        : table_(table), ranking_(ranking), width_(width), budget_(budget) {}

    int total_after(const Position& position, const RatedGuess& option, int limit) {
        int total = option.floor;
        if (total >= limit)
            return total;
        budget_.spend(steps_to_split + steps_per_candidate * position.size());
        for (const auto& part : table_.split(position, option.guess)) {
            const int others = total - lowest_total(part.size());
            total = others + least_total(part, limit - others);
            if (total >= limit)
                break;
        }
        return total;
    }

private:
    struct Finding {
        int total = 0;
        bool is_only_a_floor = true;
    };

    int least_total(const Position& position, int limit) {
        const int lowest = lowest_total(position.size());
        if (position.size() <= 2)
            return lowest;
        if (budget_.is_spent())
            return limit;
        // A guess that cannot win costs at least one more than the lowest, so none can beat this.
        if (const int shared = fewest_shared_results(position); shared <= 1)
            return lowest + shared;
        if (limit <= lowest + 1)
            return limit;

        budget_.spend(steps_to_recall);
        auto& finding = findings_[position];
        if (finding.is_only_a_floor && finding.total < limit) {
            finding.total = try_options(position, limit);
            finding.is_only_a_floor = finding.total >= limit;
        }
        return finding.total;
    }

    int try_options(const Position& position, int limit) {
        for (const auto& option : ranking_.best(position, width_, limit, budget_))
            if (!budget_.is_spent())
                limit = std::min(limit, total_after(position, option, limit));
        return limit;
    }

    /// How many candidates get a result that another already has, if the best of them is guessed.
    /// Counts only to two.
    int fewest_shared_results(const Position& position) {
        int fewest = 2;
        for (const auto guessed : position) {
            std::uint64_t seen = 0;
            int shared = 0;
            for (std::size_t i = 0; i < position.size() && shared < fewest; ++i) {
                const auto code = table_.row(position[i])[table_.guess_of(guessed)];
                shared += static_cast<int>(seen >> code & 1);
                seen |= std::uint64_t{1} << code;
            }
            fewest = shared;
        }
        budget_.spend(steps_per_candidate * position.size());
        return fewest;
    }

    const ResultTable& table_;
    const Ranking& ranking_;
    std::size_t width_;
    StepBudget& budget_;
    std::map<Position, Finding> findings_;
};

/// A first guess, and its total at the last try.
struct Trial {
    RatedGuess option;
    int total = no_limit;
};

/// The guess with the least total that the budget's steps can find, when any of the table's
/// candidates may be the secret. On equal totals, one that can win.
WordIndex search(const ResultTable& table, StepBudget budget) {
    Position position(table.candidate_count());
    std::iota(position.begin(), position.end(), WordIndex{0});
    const Ranking ranking(table);
    std::vector<Trial> trials;
    for (const auto& option : ranking.best(position, every_guess, no_limit, budget))
        trials.push_back({option});

    Trial best = trials.front();
    for (const auto pass : passes) {
        Lookahead lookahead(table, ranking, pass.width, budget);
        const auto tried = std::span(trials).first(std::min(pass.first_guesses, trials.size()));
        for (auto& trial : tried) {
            const bool takes_a_tie = trial.option.can_win && !best.option.can_win;
            const int limit = best.total + (takes_a_tie ? 1 : 0);
            trial.total = lookahead.total_after(position, trial.option, limit);
            if (budget.is_spent())
                return best.option.guess;
            if (trial.total < limit)
                best = trial;
        }
        std::ranges::stable_sort(tried, {}, &Trial::total);
    }
    return best.option.guess;
}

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
