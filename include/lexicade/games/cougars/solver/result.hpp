#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lexicade::cougars {

constexpr int min_length = 3;
constexpr int max_length = 7;
constexpr int default_length = 4;
constexpr int max_guesses = 10;

/// A folded word, one element a letter, in any alphabet.
using Letters = std::u32string;

bool is_isogram(std::u32string_view word);

/// What a guess scored: cats are in the right place, cougars in the wrong one.
struct Result {
    int cats;
    int cougars;

    /// The secret is an isogram; the guess is any letters of the same length.
    static Result of(std::u32string_view guess, std::u32string_view secret);

    /// "1 cat, 2 cougars"
    std::string text() const;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0.
    auto operator<=>(const Result&) const = default;
};

struct Turn {
    Letters guess;
    Result result;
};

/// The words that could still be the secret after this turn, in their order.
std::vector<Letters> fitting(const std::vector<Letters>& words, const Turn& turn);
std::vector<Letters> fitting_all(std::vector<Letters> words, const std::vector<Turn>& turns);

} // namespace lexicade::cougars
