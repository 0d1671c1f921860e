#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

constexpr int min_word_letters = 2;
constexpr int max_word_characters = 40;

/// A word as it is written, and its clue, which may be empty.
struct Entry {
    std::string word;
    std::string clue;

    bool operator==(const Entry&) const = default;
};

/// One character of a word: as it is shown, and as it is typed. Only letters have a key.
struct Glyph {
    std::string shown;
    std::string key;

    bool is_letter() const { return !key.empty(); }
};

std::vector<Glyph> spell(std::string_view word);

/// The keys of the word's letters, joined: two spellings with one key are the same answer.
std::string answer_key(std::string_view word);

int count_letters(std::string_view word);

/// Case aside: "Año" is "año", but not "ano".
bool is_same_word(std::string_view one, std::string_view other);

/// The same for any two that are the same word. Not for storing.
std::uint32_t same_word_hash(std::string_view word);

} // namespace lexicade
