#pragma once

#include "lexicade/games/cougars/solver/result.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lexicade::cougars {

/// A word's place in its list. The solver samples lists that are too long for it.
using WordIndex = std::uint16_t;

/// The candidates that are still possible, in rising order.
using Position = std::vector<WordIndex>;

/// A result as one number: eight for each cat and one for each cougar.
using ResultCode = std::uint8_t;
constexpr ResultCode cat_code = max_length + 1;
constexpr ResultCode cougar_code = 1;
constexpr std::size_t code_count = max_length * cat_code + 1;

/// A small number for each of sixteen guesses. GCC and Clang work on all sixteen at once, and a
/// comparison gives -1 where it holds.
constexpr std::size_t block_size = 16;
using Lanes [[gnu::vector_size(block_size)]] = std::int8_t;

/// What every guess scores against every candidate. All words are isograms.
class ResultTable {
public:
    /// Throws std::runtime_error if a candidate is not among the guesses.
    ResultTable(const std::vector<Letters>& candidates, const std::vector<Letters>& guesses);

    std::size_t candidate_count() const { return guess_of_.size(); }
    std::size_t guess_count() const { return guess_count_; }
    std::size_t blocks_per_row() const { return (guess_count_ + block_size - 1) / block_size; }
    int word_length() const { return win_ / cat_code; }
    ResultCode win() const { return win_; }

    /// The candidate's result for each guess. The last block is filled up with zeros.
    const Lanes* blocks(WordIndex candidate) const {
        return &blocks_[candidate * blocks_per_row()];
    }
    const ResultCode* row(WordIndex candidate) const {
        return reinterpret_cast<const ResultCode*>(blocks(candidate));
    }

    /// The guess that is this candidate.
    WordIndex guess_of(WordIndex candidate) const { return guess_of_[candidate]; }

    /// The positions that the guess can leave, largest first. A right guess leaves none.
    std::vector<Position> split(const Position& position, WordIndex guess) const;

private:
    std::size_t guess_count_;
    ResultCode win_;
    std::vector<Lanes> blocks_;
    std::vector<WordIndex> guess_of_;
};

} // namespace lexicade::cougars
