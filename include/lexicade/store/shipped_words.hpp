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

    std::vector<Entry> level(const Level& level) const;
    std::vector<std::u32string> secrets(int length) const;
    std::vector<std::u32string> guesses(int length) const;
    std::optional<std::u32string> opening(int length) const;

    /// The word's clue, if a level has it; else empty.
    std::string meaning_of(const std::string& word) const;

private:
    std::string read(const std::string& file) const;
    std::vector<std::u32string> isograms(std::string_view kind, int length) const;

    std::string folder_;
};

} // namespace lexicade
