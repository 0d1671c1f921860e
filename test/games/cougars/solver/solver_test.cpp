#include "lexicade/games/cougars/solver/solver.hpp"

#include "lexicade/games/cougars/solver/ranking.hpp"

#include "games/cougars/solver/yardstick.hpp"
#include "support/check.hpp"
#include "support/property.hpp"

#include <climits>
#include <map>
#include <set>

namespace lexicade::cougars {
namespace {

using namespace yardstick;

#if defined(__SANITIZE_ADDRESS__)
constexpr bool sanitized = true;
#elif defined(__has_feature)
constexpr bool sanitized = __has_feature(address_sanitizer);
#else
constexpr bool sanitized = false;
#endif

constexpr const char* words_folder = LEXICADE_SOURCE "/words";

/// Different isograms in random order, from an alphabet of `letters` that starts at `first`.
Words invented_words(std::size_t count, std::size_t length, char32_t first, std::size_t letters,
                     Random& random) {
    Words words;
    for (std::set<Letters> seen; words.size() < count;) {
        Letters word;
        while (word.size() < length)
            word += static_cast<char32_t>(first + random.below(letters));
        if (is_isogram(word) && seen.insert(word).second)
            words.push_back(word);
    }
    return words;
}

/// Of any length, in an alphabet that may be crowded or sparse.
Words any_words(std::size_t count, Random& random) {
    const auto length = min_length + random.below(max_length - min_length + 1);
    return invented_words(count, length, U'а', length + 2 + random.below(20), random);
}

/// Tries every guess in every position, with no bounds and no shortcuts.
class BruteForce {
public:
    explicit BruteForce(Words guesses) : guesses_(std::move(guesses)) {}

    int total_after(const Words& candidates, const Letters& guess) {
        int total = static_cast<int>(candidates.size());
        for (const auto& part : outcomes(candidates, guess)) {
            if (part.size() == candidates.size())
                return INT_MAX;
            total += least_total(part);
        }
        return total;
    }

    int least_total(const Words& candidates) {
        if (!totals_.contains(candidates)) {
            int least = INT_MAX;
            for (const auto& guess : guesses_)
                least = std::min(least, total_after(candidates, guess));
            totals_[candidates] = least;
        }
        return totals_.at(candidates);
    }

private:
    Words guesses_;
    std::map<Words, int> totals_;
};

bool has_word(const Words& words, const Letters& word) {
    return std::ranges::find(words, word) != words.end();
}

/// The guesses that the game takes; none if the secret is ruled out or a guess is not allowed.
int play_out(const Letters& secret, Words candidates, const Words& guesses, Letters guess) {
    int taken = 1;
    for (; guess != secret; ++taken) {
        candidates = fitting(candidates, {guess, Result::of(guess, secret)});
        if (!has_word(candidates, secret) || !has_word(guesses, guess))
            return 0;
        guess = best_guess(candidates, guesses);
    }
    return taken;
}

} // namespace

TEST_CASE("the solver probes when the words that fit would take too long") {
    const Words rhymes{U"bear", U"dear", U"fear", U"gear", U"hear", U"near"};
    auto guesses = rhymes;
    guesses.insert(guesses.end(), {U"milk", U"bond"});
    CHECK(best_guess(rhymes, guesses) == U"bond");
    CHECK(total_of(solve_all(rhymes, guesses, U"bond")) == 16);
    CHECK(total_of(solve_all(rhymes, rhymes, U"bear")) == 21);
}

TEST_CASE("the last word that fits is the guess") {
    CHECK(best_guess({U"cake"}, {U"acre", U"cake"}) == U"cake");
    CHECK(solve_all({U"cake"}, {U"acre", U"cake"}, U"cake") == std::vector{1});
    CHECK(solve_all({U"cake"}, {U"acre", U"cake"}, U"acre") == std::vector{2});
}

TEST_CASE("the solver refuses lists that it cannot play") {
    CHECK_THROWS_AS(best_guess({U"cat", U"dog", U"hen"}, {U"cat", U"dog"}), std::runtime_error);
    const Words long_words{U"abcdefgh", U"bcdefghi", U"cdefghij"};
    CHECK_THROWS_AS(best_guess(long_words, long_words), std::runtime_error);
}

TEST_CASE("the solver's table and ranking agree with the rules") {
    const auto agrees = [](Random& random) {
        const auto guesses = invented_words(150, 4 + random.below(4), U'a', 30, random);
        const auto candidates = some_of(guesses, random.below(2) == 0 ? 12 : 140, random);
        Position position(candidates.size());
        std::iota(position.begin(), position.end(), WordIndex{0});
        const ResultTable table(candidates, guesses);
        StepBudget budget(0);
        const auto options = Ranking(table).best(position, guesses.size(), INT_MAX, budget);
        return options.size() >= candidates.size() &&
               std::ranges::all_of(options, [&](const RatedGuess& option) {
                   const auto& guess = guesses.at(option.guess);
                   int floor = static_cast<int>(candidates.size());
                   for (const auto& part : outcomes(candidates, guess))
                       floor += lowest_total(part.size());
                   return option.floor == floor && option.can_win == has_word(candidates, guess);
               });
    };
    test::check_property("floors and wins are right", agrees, sanitized ? 4 : 20);
}

TEST_CASE("on small lists the solver agrees with brute force") {
    const auto is_best = [](Random& random) {
        const auto guesses = any_words(sanitized ? 14 : 20, random);
        const auto secrets = some_of(guesses, 3 + random.below(12), random);
        BruteForce brute_force(guesses);
        const int least = brute_force.least_total(secrets);
        const bool a_secret_is_best = std::ranges::any_of(secrets, [&](const Letters& secret) {
            return brute_force.total_after(secrets, secret) == least;
        });
        const auto guess = best_guess(secrets, guesses);
        return total_of(solve_all(secrets, guesses, guess)) == least &&
               has_word(secrets, guess) == a_secret_is_best &&
               best_opening(secrets, guesses) == guess;
    };
    test::check_property("the least total, by a possible secret if one has it", is_best,
                         sanitized ? 10 : 40);
}

TEST_CASE("solve_all is what playing gives, and the secret is never ruled out") {
    const auto agrees = [](Random& random) {
        const auto guesses = any_words(50, random);
        const auto secrets = some_of(guesses, 1 + random.below(40), random);
        const auto& opening = guesses.front();
        std::vector<int> taken;
        for (const auto& secret : secrets)
            taken.push_back(play_out(secret, secrets, guesses, opening));
        return solve_all(secrets, guesses, opening) == taken;
    };
    test::check_property("secret by secret", agrees, sanitized ? 5 : 40);
}

TEST_CASE("the solver plays in an alphabet of thousands of letters" * doctest::skip(sanitized)) {
    Random random(0);
    const auto words = invented_words(60, 4, U'一', 2000, random);
    CHECK(total_of(solve_all(words, words, best_guess(words, words))) <=
          total_of(solve_greedily(words, words)));
}

TEST_CASE("the solver plays a list that it has to sample" * doctest::skip(sanitized)) {
    Random random(0);
    const auto words = invented_words(70'000, 5, U'a', 26, random);
    const int taken = play_out(words.back(), words, words, best_guess(words, words));
    CHECK(taken >= 1);
    CHECK(taken <= max_guesses);
}

TEST_CASE("each stored opening is a common word") {
    for (int length = min_length; length <= max_length; ++length)
        CHECK(has_word(shipped(words_folder, "secrets", length),
                       stored_opening(words_folder, length)));
}

TEST_CASE("four letters take seven guesses at most, and fewer than greedy entropy takes" *
          doctest::skip(sanitized)) {
    const auto secrets = shipped(words_folder, "secrets", 4);
    const auto guesses = advisable(words_folder, 4);
    const auto taken = solve_all(secrets, guesses, stored_opening(words_folder, 4));
    CHECK(std::ranges::max(taken) <= 7);
    CHECK(mean_of(taken) <= 4.71);
    CHECK(mean_of(taken) <= mean_of(solve_greedily(secrets, guesses)) - 0.04);
}

} // namespace lexicade::cougars
