#include "lexicade/games/cougars/opponents.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/games/cougars/coach.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

/// It knows which words it has tried, but recalls each result only half the time.
Letters kitten_guess(std::vector<Letters> words, const std::vector<Turn>& turns, Random random) {
    for (const auto& turn : turns) {
        std::erase(words, turn.guess);
        if (random.below(2) == 0)
            words = fitting(words, turn);
    }
    return words[random.below(words.size())];
}

/// It never goes against a result, and brings in as few new letters as it can.
Letters cat_guess(std::vector<Letters> words, const std::vector<Turn>& turns, Random random) {
    words = fitting_all(std::move(words), turns);
    Letters tried;
    for (const auto& turn : turns)
        tried += turn.guess;
    const auto new_letters = [&](std::size_t index) {
        return std::ranges::count_if(
            words[index], [&](char32_t letter) { return tried.find(letter) == Letters::npos; });
    };
    return words[std::ranges::min(random.pick(words.size(), words.size()), {}, new_letters)];
}

} // namespace

Letters next_guess(Opponent opponent, const std::vector<Turn>& turns, const Lexicon& lexicon,
                   std::uint64_t seed) {
    if (opponent == Opponent::cougar)
        return advice_after(turns, lexicon, lexicon.secrets);
    const Random random(Random(seed).next() + turns.size());
    const auto guess = opponent == Opponent::kitten ? kitten_guess : cat_guess;
    return guess(lexicon.likeliest_list(turns), turns, random);
}

} // namespace lexicade::cougars
