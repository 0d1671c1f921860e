// Measures the solver, the opponents and the deductions. docs/solver.md has the figures.

#include "lexicade/games/cougars/opponents.hpp"
#include "lexicade/games/cougars/solver/deductions.hpp"
#include "lexicade/games/cougars/solver/solver.hpp"

#include "games/cougars/solver/yardstick.hpp"

#include <cstdio>
#include <ctime>
#include <iterator>

namespace lexicade::cougars {
namespace {

using namespace yardstick;

/// Processor time, which other programs on the machine disturb less than they do the wall clock.
double seconds_now() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void compare(const Words& secrets, const Words& guesses, const Letters& opening) {
    const auto greedy = solve_greedily(secrets, guesses);
    const double start = seconds_now();
    const auto ours = solve_all(secrets, guesses, opening);
    std::printf("%6zu %7zu %8.3f %5d %7.3f %5d %7.3f %7.1f s", secrets.size(), guesses.size(),
                mean_of(greedy), std::ranges::max(greedy), mean_of(ours), std::ranges::max(ours),
                mean_of(greedy) - mean_of(ours), seconds_now() - start);
}

/// The sorted times of a hint at each position of some games, from the first move on. The player
/// guesses at random, so many guesses are poor ones.
std::vector<double> hint_milliseconds(const Words& secrets, const Words& guesses) {
    constexpr std::size_t games = 60;
    Random random(1);
    std::vector<double> times;
    for (const auto& secret : some_of(secrets, games, random))
        for (auto candidates = secrets; candidates.size() > 2;) {
            const double start = seconds_now();
            best_guess(candidates, guesses);
            times.push_back(1000 * (seconds_now() - start));
            const auto& guess = guesses[random.below(guesses.size())];
            candidates = fitting(candidates, {guess, Result::of(guess, secret)});
        }
    std::ranges::sort(times);
    return times;
}

void print_header(const char* last_columns) {
    std::printf("length secrets guesses  greedy worst  solver worst    gain solve_all  %s\n",
                last_columns);
}

void measure_shipped_lists(const std::string& folder) {
    print_header("hints: median, slowest");
    for (int length = min_length; length <= max_length; ++length) {
        const auto secrets = shipped(folder, "secrets", length);
        const auto guesses = advisable(folder, length);
        std::printf("%6d ", length);
        compare(secrets, guesses, stored_opening(folder, length));
        const auto times = hint_milliseconds(secrets, guesses);
        std::printf("  %5zu: %.0f ms, %.0f ms\n", times.size(), times[times.size() / 2],
                    times.back());
    }
}

void measure_other_lists(const std::string& folder) {
    constexpr std::array<std::pair<int, std::size_t>, 7> shapes{
        {{3, 500}, {4, 100}, {4, 1000}, {4, 2500}, {5, 300}, {6, 5000}, {7, 2000}}};
    print_header("best_opening");
    Random random(2);
    for (const auto& [length, size] : shapes) {
        const auto words = some_of(shipped(folder, "guesses", length), size, random);
        const double start = seconds_now();
        const auto opening = best_opening(words, words);
        const double opening_seconds = seconds_now() - start;
        std::printf("%6d ", length);
        compare(words, words, opening);
        std::printf("  %10.1f s\n", opening_seconds);
    }
}

/// Plays each game to its end, however long, and keeps the time of the slowest move.
class TimedOpponent {
public:
    TimedOpponent(Opponent opponent, Lexicon lexicon)
        : opponent_(opponent), lexicon_(std::move(lexicon)) {}

    void print_games(const Words& secrets) {
        std::vector<int> taken;
        for (const auto& secret : secrets) {
            std::vector<Turn> turns;
            while (turns.empty() || turns.back().guess != secret) {
                const auto guess = move(turns, taken.size());
                turns.push_back({guess, Result::of(guess, secret)});
            }
            taken.push_back(static_cast<int>(turns.size()));
        }
        const auto lost = std::ranges::count_if(taken, [](int n) { return n > max_guesses; });
        std::printf(" %7.3f %7.1f%%", mean_of(taken),
                    100.0 * static_cast<double>(lost) / static_cast<double>(taken.size()));
    }

    double slowest_milliseconds() const { return 1000 * slowest_; }

private:
    Letters move(const std::vector<Turn>& turns, std::uint64_t seed) {
        std::vector<Result> results(turns.size());
        std::ranges::transform(turns, results.begin(), &Turn::result);
        auto& guess = moves_[results];
        // The cougar takes no chances, so the same results always bring the same move.
        if (guess.empty() || opponent_ != Opponent::cougar) {
            const double start = seconds_now();
            guess = next_guess(opponent_, turns, lexicon_, seed);
            slowest_ = std::max(slowest_, seconds_now() - start);
        }
        return guess;
    }

    Opponent opponent_;
    Lexicon lexicon_;
    std::map<std::vector<Result>, Letters> moves_;
    double slowest_ = 0;
};

void measure_opponents(const std::string& folder) {
    constexpr std::array names{"kitten", "cat", "cougar"};
    std::puts("length opponent secrets over ten  others over ten  slowest move");
    for (int length = min_length; length <= max_length; ++length) {
        const auto lexicon = shipped_lexicon(folder, length);
        Words others;
        std::ranges::set_difference(lexicon.guesses(), lexicon.secrets, std::back_inserter(others));
        Random random(3);
        others = some_of(others, 300, random);
        for (std::size_t number = 0; number < names.size(); ++number) {
            TimedOpponent opponent(static_cast<Opponent>(number), lexicon);
            std::printf("%6d %8s", length, names[number]);
            opponent.print_games(lexicon.secrets);
            opponent.print_games(others);
            std::printf(" %10.0f ms\n", opponent.slowest_milliseconds());
        }
    }
}

/// After each of ten random guesses, which like the secret are drawn from the first `pool` letters.
void measure_deductions(std::size_t alphabet_size, std::size_t pool) {
    Letters alphabet(alphabet_size, U'一');
    std::iota(alphabet.begin(), alphabet.end(), U'一');
    Random random(4);
    const auto any_isogram = [&] {
        Letters word;
        for (const auto index : random.pick(max_length, pool))
            word += alphabet[index];
        return word;
    };
    double slowest = 0;
    for (int game = 0; game < 300; ++game) {
        const auto secret = any_isogram();
        for (std::vector<Turn> turns; turns.size() < max_guesses;) {
            const auto guess = any_isogram();
            turns.push_back({guess, Result::of(guess, secret)});
            const double start = seconds_now();
            proved_by(turns, alphabet, max_length);
            slowest = std::max(slowest, seconds_now() - start);
        }
    }
    std::printf("%4zu letters, %zu in use: slowest %.1f ms\n", alphabet_size, pool, 1000 * slowest);
}

} // namespace
} // namespace lexicade::cougars

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::fputs("usage: solver_bench WORDS_FOLDER\n", stderr);
        return 2;
    }
    std::puts("The shipped lists");
    lexicade::cougars::measure_shipped_lists(argv[1]);
    std::puts("\nRandom samples of the allowed guesses, as both secrets and guesses");
    lexicade::cougars::measure_other_lists(argv[1]);
    std::puts("\nThe opponents' mean guesses, over all secrets and over 300 other words");
    lexicade::cougars::measure_opponents(argv[1]);
    std::puts("\nDeductions at seven letters");
    lexicade::cougars::measure_deductions(26, 26);
    lexicade::cougars::measure_deductions(5000, 50);
} catch (const std::exception& error) {
    std::fprintf(stderr, "solver_bench: %s\n", error.what());
    return 1;
}
