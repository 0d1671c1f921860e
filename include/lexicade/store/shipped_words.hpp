#pragma once

#include "lexicade/core/word.hpp"

#include <array>
#include <filesystem>
#include <optional>

namespace lexicade {

/// A list of words with clues that comes with the program.
struct ShippedList {
    std::string_view name;
    std::string_view title;
    /// What it is for, and roughly which CEFR band or exam it suits.
    std::string_view use;
    /// The titles of the lists to suggest when this one is too hard, or too easy.
    std::string_view easier;
    std::string_view harder;
    /// Its words, so that the home screen need not read it. A test keeps this true.
    int size;
    /// A seed or a date deals from this many of its first words, however the list grows.
    std::size_t seeded_words;
    /// How many of those have a meaning short enough to be asked in reverse.
    std::size_t seeded_meanings;
};

constexpr std::array<ShippedList, 4> shipped_lists{{
    {"beginner", "Beginner", "Everyday words, A1-B1", "", "Average", 1397, 1094, 569},
    {"average", "Average", "News and school, B1-C1", "Beginner", "Expert", 1906, 1078, 328},
    {"expert", "Expert", "GRE and SAT words, C2", "Average", "", 2407, 1063, 513},
    {"academic", "Academic", "Study and IELTS, B2-C1", "Beginner", "Expert", 976, 732, 315},
}};

/// This many of the shipped lists, from the first, are the levels.
constexpr std::size_t level_count = 3;

/// The files that come with the program. Each call reads its file, and throws std::runtime_error
/// if it cannot.
class ShippedWords {
public:
    explicit ShippedWords(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// By the name of one of the shipped lists.
    std::vector<Entry> entries(std::string_view list) const;
    std::vector<std::u32string> secrets(int length) const { return isograms("secrets", length); }
    std::vector<std::u32string> guesses(int length) const { return isograms("guesses", length); }
    /// The guesses that people know, but that are not secrets.
    std::vector<std::u32string> familiar(int length) const { return isograms("familiar", length); }
    /// The daily words in their order, from 1970-01-01, after which they start over.
    std::vector<std::u32string> daily_calendar(int length) const {
        return isograms("daily", length);
    }
    std::optional<std::u32string> opening(int length) const;

    /// The word's clue, if a shipped list has it or it is a secret of 3 to 5 letters; else empty.
    std::string meaning_of(const std::string& word) const;

private:
    std::string read(const std::filesystem::path& file) const;
    std::vector<std::u32string> isograms(std::string_view kind, int length) const;

    std::filesystem::path folder_;
};

} // namespace lexicade
