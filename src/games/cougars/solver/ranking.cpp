#include "lexicade/games/cougars/solver/ranking.hpp"

#include "lexicade/core/text.hpp"

#include <array>
#include <bit>
#include <tuple>
#include <utility>

namespace lexicade::cougars {
namespace {

using WideBlock [[gnu::vector_size(2 * block_size)]] = std::int16_t;

constexpr std::size_t most_results = std::size_t{max_length + 1} * (max_length + 2) / 2;
constexpr std::size_t most_in_a_lane = INT8_MAX;

constexpr int fraction_bits = 12;

/// A guess takes about two and a half bits off a candidate, and a win saves a guess.
constexpr std::int32_t win_bonus = (5 << fraction_bits) / 2;

/// Among few candidates, a guess whose floor is well above another's is rarely worth judging.
constexpr std::size_t few_candidates = 32;
constexpr int well_above = 3;

/// The logarithm by repeated squaring: std::log2 may round differently on another machine.
std::int32_t fixed_log2(std::uint32_t number) {
    constexpr int point = 30;
    auto log = static_cast<std::int32_t>(std::bit_width(number)) - 1;
    std::uint64_t mantissa = std::uint64_t{number} << (point - log);
    for (int bit = 0; bit < fraction_bits; ++bit) {
        mantissa = mantissa * mantissa >> point;
        const auto carry = static_cast<std::int32_t>(mantissa >> (point + 1));
        mantissa >>= carry;
        log = 2 * log + carry;
    }
    return log;
}

Lanes count_equal(const Lanes* blocks, std::size_t count, ResultCode code) {
    Lanes equal{};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i)
        equal -= blocks[i] == static_cast<std::int8_t>(code);
    return equal;
}

std::vector<RatedGuess> least_in_doubt(std::vector<RatedGuess> options, std::size_t count) {
    const auto end = options.begin() + static_cast<std::ptrdiff_t>(std::min(count, options.size()));
    const auto less_doubt = [](const RatedGuess& a, const RatedGuess& b) {
        return std::tie(a.doubt, a.guess) < std::tie(b.doubt, b.guess);
    };
    if (end == options.end())
        std::sort(options.begin(), end, less_doubt);
    else
        std::partial_sort(options.begin(), end, options.end(), less_doubt);
    return {options.begin(), end};
}

} // namespace

/// How the guesses of one block split a position.
struct Ranking::Tally {
    /// How many candidates have each of results_.
    std::array<WideBlock, most_results> sizes;
    /// How far the floor is below three guesses a candidate: by one for each result that occurs,
    /// and by one more for a win.
    Lanes saved;
};

Ranking::Ranking(const ResultTable& table) : table_(table), doubt_by_size_{0} {
    const int length = table.word_length();
    for (int cats = 0; cats <= length; ++cats)
        for (int cougars = 0; cats + cougars <= length; ++cougars)
            if (cats != length - 1 || cougars != 1)
                results_.push_back(
                    static_cast<ResultCode>(cats * cat_code + cougars * cougar_code));
    for (std::uint32_t size = 1; size <= table.candidate_count(); ++size)
        doubt_by_size_.push_back(static_cast<std::int32_t>(size) * fixed_log2(size));
}

std::vector<RatedGuess> Ranking::best(const Position& position, std::size_t count, int limit,
                                      StepBudget& budget) const {
    // This is the floor of a guess that tells nothing, and so of the zeros that fill up a row.
    limit = std::min(limit, length_of(position) + lowest_total(position.size()));
    const bool sift = position.size() <= few_candidates && count < table_.guess_count();
    std::vector<RatedGuess> options;
    for (std::size_t block = 0; block < table_.blocks_per_row(); ++block) {
        const auto tally = tally_block(position, block);
        for (std::size_t lane = 0; lane < block_size; ++lane) {
            const int floor = 3 * length_of(position) - tally.saved[lane];
            if (floor >= limit)
                continue;
            options.push_back(judge(tally, block * block_size + lane, floor));
            if (sift)
                limit = std::min(limit, floor + well_above);
        }
    }
    // These prices follow measured times.
    budget.spend(table_.blocks_per_row() * (position.size() + 12) * (results_.size() + 8) / 2);
    budget.spend(options.size() * (results_.size() + 15) + std::min(count, options.size()) * 60);
    return least_in_doubt(std::move(options), count);
}

Ranking::Tally Ranking::tally_block(const Position& position, std::size_t block) const {
    Tally tally{};
    std::array<Lanes, most_results> occurs{};
    std::array<Lanes, most_in_a_lane> scored;
    for (std::size_t first = 0; first < position.size(); first += scored.size()) {
        const auto count = std::min(scored.size(), position.size() - first);
        for (std::size_t i = 0; i < count; ++i)
            scored[i] = table_.blocks(position[first + i])[block];
        for (std::size_t result = 0; result < results_.size(); ++result) {
            const Lanes equal = count_equal(scored.data(), count, results_[result]);
            tally.sizes[result] += __builtin_convertvector(equal, WideBlock);
            occurs[result] |= equal != 0;
        }
    }
    tally.saved = -occurs[results_.size() - 1];
    for (std::size_t result = 0; result < results_.size(); ++result)
        tally.saved -= occurs[result];
    return tally;
}

RatedGuess Ranking::judge(const Tally& tally, std::size_t guess, int floor) const {
    const std::size_t lane = guess % block_size;
    const bool can_win = tally.sizes[results_.size() - 1][lane] != 0;
    std::int32_t doubt = can_win ? -win_bonus : 0;
    for (std::size_t result = 0; result < results_.size(); ++result)
        doubt += doubt_by_size_[tally.sizes[result][lane]];
    return {doubt, floor, static_cast<WordIndex>(guess), can_win};
}

} // namespace lexicade::cougars
