#include "lexicade/games/cougars/solver/result.hpp"

#include "support/check.hpp"
#include "support/property.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

constexpr std::size_t few_letters = 9;

std::size_t any_length(Random& random) {
    return min_length + random.below(max_length - min_length + 1);
}

Letters any_isogram(std::size_t length, Random& random) {
    Letters word;
    for (const auto letter : random.pick(length, few_letters))
        word += static_cast<char32_t>(U'a' + letter);
    return word;
}

Letters any_letters(std::size_t length, Random& random) {
    Letters word;
    while (word.size() < length)
        word += static_cast<char32_t>(U'a' + random.below(few_letters));
    return word;
}

/// As with pencil and paper: cross out the cats, then pair off what is left.
Result by_crossing_out(Letters guess, Letters secret) {
    int cats = 0;
    for (std::size_t place = guess.size(); place-- > 0;)
        if (guess[place] == secret[place]) {
            guess.erase(place, 1);
            secret.erase(place, 1);
            ++cats;
        }
    int cougars = 0;
    for (const auto letter : guess)
        if (const auto place = secret.find(letter); place != Letters::npos) {
            secret.erase(place, 1);
            ++cougars;
        }
    return {cats, cougars};
}

} // namespace

TEST_CASE("cats are in the right place and cougars in the wrong one") {
    CHECK(Result::of(U"acre", U"cake").text() == "1 cat, 2 cougars");
    CHECK(Result::of(U"cake", U"cake").text() == "4 cats, 0 cougars");
    CHECK(Result::of(U"ekac", U"cake").text() == "0 cats, 4 cougars");
    CHECK(Result::of(U"grit", U"cake").text() == "0 cats, 0 cougars");
    CHECK(Result::of(U"ток", U"кот").text() == "1 cat, 2 cougars");
}

TEST_CASE("each letter of the secret counts once, a cat first") {
    CHECK(Result::of(U"eeee", U"cake").text() == "1 cat, 0 cougars");
    CHECK(Result::of(U"eexx", U"cake").text() == "0 cats, 1 cougar");
    CHECK(Result::of(U"aacc", U"cake").text() == "1 cat, 1 cougar");
}

TEST_CASE("an isogram has no letter twice") {
    CHECK(is_isogram(U"cake"));
    CHECK(is_isogram(U"кот"));
    CHECK_FALSE(is_isogram(U"dead"));
    CHECK_FALSE(is_isogram(U"ball"));
}

TEST_CASE("the words that fit keep their order") {
    const Turn turn{U"near", {3, 0}};
    CHECK(fitting({U"dear", U"cake", U"near", U"bear"}, turn) ==
          std::vector<Letters>{U"dear", U"bear"});
    CHECK(fitting({U"cake"}, turn).empty());
}

TEST_CASE("results hold for any letters") {
    test::check_property("a result is what crossing out gives", [](Random& random) {
        const auto secret = any_isogram(any_length(random), random);
        const auto guess = any_letters(secret.size(), random);
        return Result::of(guess, secret) == by_crossing_out(guess, secret);
    });
    test::check_property("isograms score alike both ways round", [](Random& random) {
        const auto one = any_isogram(any_length(random), random);
        const auto other = any_isogram(one.size(), random);
        return Result::of(one, other) == Result::of(other, one);
    });
    test::check_property("no guess rules the secret out", [](Random& random) {
        const auto secret = any_isogram(any_length(random), random);
        std::vector<Letters> words{any_isogram(secret.size(), random), secret};
        for (int turn = 0; turn < max_guesses; ++turn) {
            const auto guess = any_letters(secret.size(), random);
            words = fitting(words, {guess, Result::of(guess, secret)});
        }
        return std::ranges::find(words, secret) != words.end();
    });
}

} // namespace lexicade::cougars
