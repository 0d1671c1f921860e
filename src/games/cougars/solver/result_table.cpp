#include "lexicade/games/cougars/solver/result_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <unordered_map>

namespace lexicade::cougars {
namespace {

struct LetterUse {
    WordIndex word;
    std::uint8_t place;
};

using LetterUses = std::unordered_map<char32_t, std::vector<LetterUse>>;

LetterUses letter_uses(const std::vector<Letters>& words) {
    LetterUses uses;
    for (std::size_t word = 0; word < words.size(); ++word)
        for (std::size_t place = 0; place < words[word].size(); ++place)
            uses[words[word][place]].push_back(
                {static_cast<WordIndex>(word), static_cast<std::uint8_t>(place)});
    return uses;
}

/// What one letter in this place of a secret earns each guess.
std::vector<Lanes> letter_scores(const std::vector<LetterUse>& in_guesses, std::size_t place,
                                 std::size_t blocks) {
    std::vector<Lanes> scores(blocks);
    auto* codes = reinterpret_cast<ResultCode*>(scores.data());
    for (const auto use : in_guesses)
        codes[use.word] = use.place == place ? cat_code : cougar_code;
    return scores;
}

} // namespace

ResultTable::ResultTable(const std::vector<Letters>& candidates,
                         const std::vector<Letters>& guesses)
    : guess_count_(guesses.size()),
      win_(static_cast<ResultCode>(guesses.front().size() * cat_code)),
      blocks_(candidates.size() * blocks_per_row()) {
    if (guesses.front().size() > max_length)
        throw std::runtime_error("the words are too long for the solver");

    // Between isograms a result is the sum of its letters' scores, in whatever order they come.
    auto in_guesses = letter_uses(guesses);
    for (const auto& [letter, in_candidates] : letter_uses(candidates)) {
        std::array<std::vector<Lanes>, max_length> by_place;
        for (const auto use : in_candidates) {
            auto& scores = by_place.at(use.place);
            if (scores.empty())
                scores = letter_scores(in_guesses[letter], use.place, blocks_per_row());
            Lanes* sum = &blocks_[use.word * blocks_per_row()];
            for (const Lanes score : scores)
                *sum++ += score;
        }
    }

    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
        const ResultCode* results = row(static_cast<WordIndex>(candidate));
        const auto* own = static_cast<const ResultCode*>(std::memchr(results, win_, guess_count_));
        if (own == nullptr)
            throw std::runtime_error("a possible secret is not among the allowed guesses");
        guess_of_.push_back(static_cast<WordIndex>(own - results));
    }
}

std::vector<Position> ResultTable::split(const Position& position, WordIndex guess) const {
    std::vector<Position> parts;
    std::array<std::uint8_t, code_count> part_number{};
    for (const auto candidate : position) {
        const ResultCode code = row(candidate)[guess];
        if (code == win_)
            continue;
        if (part_number[code] == 0) {
            parts.emplace_back();
            part_number[code] = static_cast<std::uint8_t>(parts.size());
        }
        parts[part_number[code] - 1].push_back(candidate);
    }
    std::ranges::sort(parts, [](const Position& a, const Position& b) {
        return a.size() != b.size() ? a.size() > b.size() : a.front() < b.front();
    });
    return parts;
}

} // namespace lexicade::cougars
