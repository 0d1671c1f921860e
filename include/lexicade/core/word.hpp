#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

constexpr int min_word_letters = 2;
constexpr int max_word_characters = 80;
constexpr int max_short_word_characters = 40;

/// A word as it is written, and what its list says of it. All but the word may be empty.
struct Entry {
    std::string word;
    std::string clue;
    std::string example;
    std::string pronunciation;
    /// Its commas and slashes are punctuation, and part no alternatives.
    bool whole = false;

    bool operator==(const Entry&) const = default;
};

/// One character of a word: as it is shown, and as it is typed. Only letters have a key.
struct Glyph {
    std::string shown;
    std::string key;

    bool is_letter() const { return !key.empty(); }
};

std::vector<Glyph> spell(std::string_view word);

// Words are compared in four ways: by answer_key to judge them, by word_identity to tell cards and
// duplicates apart, by table_key to name a file, and by search_key (unicode.hpp) to find text.

/// What becomes of the accents of Latin and Greek: "schön" gives "schon", "schön" or "schoen".
/// Katakana become hiragana, unless accents are kept.
enum class Accents { dropped, kept, spelt_out };

/// The word's letters alone. Case, stress marks and pointing are left out; marks that make another
/// letter (й, ぎ, का) stay.
std::string answer_key(std::string_view word, Accents accents = Accents::dropped);

/// A letter as one number, for games that compare words place by place. `ß` counts as `s`.
char32_t letter_code(const Glyph& letter);
std::string letter_with_code(char32_t code);

int count_letters(std::string_view word);

/// How many characters must be changed, added, dropped or swapped with a neighbour to turn one text
/// into the other. Characters are compared as they stand, so fold both first.
int edits_between(std::string_view one, std::string_view other);

/// Whether there is something to type: two letters, or one character in a script where that is
/// usual (水, 물), and at most max_word_characters in all.
bool is_playable_word(std::string_view word);

/// Over max_short_word_characters, as a sentence may be.
bool is_long_phrase(std::string_view word);

/// Playable, and no long phrase.
bool is_short_word(std::string_view word);

/// Equal for duplicates. Case, final sigma and the encoding of an accent make no difference, but
/// "año" is not "ano".
std::string word_identity(std::string_view word);

/// The word's letters, without case or any mark. An own list's score table is named by a hash of
/// these, so the result for a word must never change.
std::string table_key(std::string_view word);

} // namespace lexicade
