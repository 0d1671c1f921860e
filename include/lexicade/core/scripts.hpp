#pragma once

#include <string_view>
#include <vector>

namespace lexicade {

/// The scripts that some words are written in. Hiragana and katakana are one.
class Scripts {
public:
    explicit Scripts(std::string_view text = {}) { add(text); }

    void add(std::string_view text);
    void add(char32_t character);
    /// Whether every letter of the text is in one of them.
    bool cover(std::string_view text) const;

private:
    std::vector<char32_t> scripts_;
};

bool is_kana(char32_t character);
bool is_chinese_character(char32_t character);
bool is_right_to_left(char32_t character);

/// Thai, Indic and their relatives, whose vowels and tones are marks with keys of their own.
bool has_typed_marks(char32_t letter);

} // namespace lexicade
