#pragma once

#include "lexicade/core/word.hpp"

#include <array>
#include <optional>

namespace lexicade {

struct Level {
    std::string_view name;
    std::string_view title;
};

constexpr std::array<Level, 3> levels{
    {{"beginner", "Beginner"}, {"average", "Average"}, {"expert", "Expert"}}};

/// The lists that come with the program. Each call reads its file, and throws std::runtime_error
/// if it cannot.
class ShippedWords {
public:
    explicit ShippedWords(std::string folder) : folder_(std::move(folder)) {}

    /// A list of words with clues, such as "beginner".
    std::vector<Entry> entries(std::string_view list) const;
    std::vector<std::u32string> secrets(int length) const;
    std::vector<std::u32string> guesses(int length) const;
    /// The daily words in their order, from 1970-01-01, after which they start over.
    std::vector<std::u32string> daily_calendar(int length) const;
    std::optional<std::u32string> opening(int length) const;

    /// The word's clue, if a level has it; else empty.
    std::string meaning_of(const std::string& word) const;

private:
    std::string read(const std::string& file) const;
    std::vector<std::u32string> isograms(std::string_view kind, int length) const;

    std::string folder_;
};

} // namespace lexicade
