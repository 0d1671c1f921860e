// Compares the solver with greedy maximum entropy, and times it. docs/solver.md has the figures.

#include "lexicade/games/cougars/solver/solver.hpp"

#include "games/cougars/solver/yardstick.hpp"

#include <cstdio>
#include <ctime>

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
        const auto guesses = shipped(folder, "guesses", length);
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
} catch (const std::exception& error) {
    std::fprintf(stderr, "solver_bench: %s\n", error.what());
    return 1;
}
