#include "lexicade/games/cougars/solver/result.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade::cougars {

bool is_isogram(std::u32string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i)
        if (word.find(word[i]) != i)
            return false;
    return true;
}

Result Result::of(std::u32string_view guess, std::u32string_view secret) {
    // Walking the secret counts each of its letters once, however often the guess repeats it.
    Result result{};
    for (std::size_t i = 0; i < secret.size(); ++i) {
        if (guess[i] == secret[i])
            ++result.cats;
        else if (guess.find(secret[i]) != std::u32string_view::npos)
            ++result.cougars;
    }
    return result;
}

std::string Result::text() const {
    return count_of(cats, "cat") + ", " + count_of(cougars, "cougar");
}

std::vector<Letters> fitting(const std::vector<Letters>& words, const Turn& turn) {
    std::vector<Letters> fit;
    for (const auto& word : words)
        if (Result::of(turn.guess, word) == turn.result)
            fit.push_back(word);
    return fit;
}

std::vector<Letters> fitting_all(std::vector<Letters> words, const std::vector<Turn>& turns) {
    for (const auto& turn : turns)
        words = fitting(words, turn);
    return words;
}

} // namespace lexicade::cougars
