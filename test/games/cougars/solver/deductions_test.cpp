#include "lexicade/games/cougars/solver/deductions.hpp"

#include "support/check.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade::cougars {
namespace {

Letters run_of_letters(char32_t first, std::size_t count) {
    Letters letters(count, first);
    std::iota(letters.begin(), letters.end(), first);
    return letters;
}

std::vector<Letters> every_isogram(const Letters& alphabet, int length) {
    if (length == 0)
        return {U""};
    std::vector<Letters> words;
    for (const auto& start : every_isogram(alphabet, length - 1))
        for (const char32_t letter : alphabet)
            if (start.find(letter) == Letters::npos)
                words.push_back(start + letter);
    return words;
}

Proof true_of_all(const std::vector<Letters>& words, const Letters& alphabet) {
    Proof proof;
    for (const char32_t letter : alphabet) {
        const auto place = words.front().find(letter);
        const auto has_it = [&](const Letters& word) { return word.find(letter) != Letters::npos; };
        const auto has_it_there = [&](const Letters& word) { return word.find(letter) == place; };
        if (std::ranges::all_of(words, has_it))
            proof.in += letter;
        if (std::ranges::none_of(words, has_it))
            proof.out += letter;
        else if (std::ranges::all_of(words, has_it_there))
            proof.places[static_cast<int>(place)] = letter;
    }
    return proof;
}

Proof proved_in_english(const std::vector<Turn>& turns) {
    return proved_by(turns, run_of_letters('a', 26), static_cast<int>(turns.front().guess.size()));
}

} // namespace

TEST_CASE("deductions: three guesses that differ in one letter prove the others") {
    CHECK(proved_in_english({{U"flat", {3, 0}}, {U"flax", {3, 0}}, {U"flaw", {3, 0}}}) ==
          Proof{U"afl", U"twx", {{0, 'f'}, {1, 'l'}, {2, 'a'}}});
}

TEST_CASE("deductions: two guesses that hold every letter rule out the rest") {
    CHECK(proved_in_english({{U"crane", {0, 3}}, {U"moist", {0, 2}}}) ==
          Proof{.out = U"bdfghjklpquvwxyz"});
}

TEST_CASE("deductions: results that nothing fits prove nothing") {
    CHECK(proved_in_english({{U"cat", {2, 1}}}) == Proof{});
    CHECK(proved_by({}, U"", 3) == Proof{});
}

TEST_CASE("deductions: thousands of untried letters go out together") {
    const auto alphabet = run_of_letters(U'一', 3000);
    const auto guess = alphabet.substr(2993);
    CHECK(proved_by({{guess, {0, 6}}}, alphabet, 7) == Proof{});
    CHECK(proved_by({{guess, {0, 7}}}, alphabet, 7) == Proof{guess, alphabet.substr(0, 2993)});
}

TEST_CASE("deductions agree with brute force at three and four letters") {
    const auto agrees = [](Random& random) {
        const int length = 3 + static_cast<int>(random.below(2));
        const auto alphabet = run_of_letters('a', length + random.below(length == 3 ? 15 : 7));
        auto words = every_isogram(alphabet, length);
        const auto secret = words[random.below(words.size())];
        std::vector<Turn> turns;
        while (proved_by(turns, alphabet, length) == true_of_all(words, alphabet)) {
            if (words.size() == 1 || turns.size() == max_guesses)
                return true;
            Letters guess;
            while (guess.size() < secret.size())
                guess += static_cast<char32_t>('a' + random.below(alphabet.size() + 1));
            turns.push_back({guess, Result::of(guess, secret)});
            words = fitting(words, turns.back());
        }
        return false;
    };
    test::check_property("after every guess", agrees, 100);
}

} // namespace lexicade::cougars
