#include "lexicade/core/word.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade {
namespace {

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string key_of(std::string_view grapheme) {
    if (!is_letter(decode_utf8(grapheme).front()))
        return {};
    auto letters = decode_utf8(fold(grapheme));
    std::erase_if(letters, [](char32_t character) { return !is_letter(character); });
    return encode_utf8(letters);
}

} // namespace

std::vector<Glyph> spell(std::string_view word) {
    std::vector<Glyph> glyphs;
    for (const auto grapheme : graphemes(word))
        glyphs.push_back({std::string(grapheme), key_of(grapheme)});
    return glyphs;
}

// The ASCII paths below are what lets a list of 100,000 words open at once.

std::string answer_key(std::string_view word) {
    std::string key;
    if (is_ascii(word)) {
        for (const char c : word)
            if (is_ascii_letter(c))
                key += static_cast<char>(c | 0x20);
        return key;
    }
    for (const auto& glyph : spell(word))
        key += glyph.key;
    return key;
}

int count_letters(std::string_view word) {
    if (is_ascii(word))
        return static_cast<int>(std::ranges::count_if(word, is_ascii_letter));
    return static_cast<int>(std::ranges::count_if(spell(word), &Glyph::is_letter));
}

bool is_playable_word(std::string_view word) {
    if (is_ascii(word))
        return word.size() <= max_word_characters && count_letters(word) >= min_word_letters;
    // Beyond any real word, however many accents its letters carry.
    constexpr std::size_t max_word_bytes = std::size_t{32} * max_word_characters;
    if (word.size() > max_word_bytes)
        return false;
    const auto characters = graphemes(word);
    int letters = 0;
    for (const auto character : characters) {
        const char32_t base = first_code_point(character);
        if (is_letter(base))
            letters += is_syllable(base) ? min_word_letters : 1;
    }
    return characters.size() <= max_word_characters && letters >= min_word_letters;
}

std::string word_identity(std::string_view word) {
    if (is_ascii(word))
        return to_lower(word);
    auto characters = decode_utf8(to_lower(composed(word)));
    std::ranges::replace(characters, U'ς', U'σ');
    return encode_utf8(characters);
}

std::string table_key(std::string_view word) {
    // The ʻokina was a letter when the first tables were named.
    const auto counts = [](char32_t character) {
        return is_letter(character) || character == U'ʻ';
    };
    if (is_ascii(word))
        return answer_key(word);
    std::string key;
    for (const auto grapheme : graphemes(word))
        if (counts(first_code_point(grapheme)))
            for (const char32_t character : decode_utf8(fold(grapheme)))
                if (counts(character))
                    append_utf8(key, character);
    return key;
}

} // namespace lexicade
