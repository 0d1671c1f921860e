#include "lexicade/core/word.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace lexicade {
namespace {

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool is_latin_or_greek(char32_t letter) {
    return letter < U'Ѐ' || (letter >= U'Ḁ' && letter <= U'ῼ');
}

/// Stress marks and pointing help a learner to read, and ordinary writing leaves them out.
bool is_reading_aid(char32_t letter, char32_t mark) {
    constexpr char32_t grave = 0x300;
    constexpr char32_t acute = 0x301;
    const bool cyrillic_vowel =
        std::u32string_view(U"аеиоуыэюяієъ").find(letter) != std::string::npos;
    const bool hebrew_point = mark >= 0x591 && mark <= 0x5C7;
    const bool arabic_point = (mark >= 0x64B && mark <= 0x652) || mark == 0x670;
    return (cyrillic_vowel && (mark == grave || mark == acute)) || hebrew_point || arabic_point;
}

char32_t without_final_form(char32_t letter) {
    // In Greek and Hebrew, the usual form of a letter is the code point after its final form.
    constexpr std::u32string_view final_forms = U"ς\u05DA\u05DD\u05DF\u05E3\u05E5";
    return final_forms.find(letter) == std::u32string_view::npos ? letter : letter + 1;
}

std::string lower_letter(std::string_view grapheme) {
    if (!is_letter(first_code_point(grapheme)))
        return {};
    // Lowering first makes Turkish İ an i, rather than an i with a second dot.
    const auto lower = to_lower(grapheme);
    std::string letter;
    if (is_indivisible(lower)) {
        append_utf8(letter, without_final_form(first_code_point(lower)));
        return letter;
    }
    const auto parts = decode_utf8(to_lower(decomposed(lower)));
    for (const char32_t part : parts)
        if (!is_reading_aid(parts.front(), part))
            append_utf8(letter, without_final_form(part));
    return composed(letter);
}

/// Which words can be played, and which secret a seed draws, rest on this. It must not change.
std::string bare_letter(std::string_view grapheme) {
    auto letter = lower_letter(grapheme);
    if (letter == "ё")
        return "е";
    if (is_ascii(letter) || !is_latin_or_greek(first_code_point(letter)))
        return letter;
    auto bare = decode_utf8(decomposed(letter));
    std::erase_if(bare, [](char32_t part) { return !is_letter(part); });
    return search_key(encode_utf8(bare));
}

/// Where Unicode has two codes for what people take to be one letter, always the same one.
std::string with_one_code(std::string letter) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> twins{{
        {"ș", "ş"},
        {"ț", "ţ"},
        {"\u06A9", "\u0643"},
        {"\u06CC", "\u064A"},
        // These are letters to Unicode, but lists use them as apostrophes and stress marks.
        {"ˈ", ""},
        {"ˌ", ""},
        {"ˊ", ""},
        {"ˋ", ""},
    }};
    const auto* twin = std::ranges::find_if(twins, [&](auto pair) { return pair.first == letter; });
    if (twin != twins.end())
        letter = twin->second;
    return letter;
}

std::string accented_letter(std::string_view grapheme) {
    return with_one_code(lower_letter(grapheme));
}

std::string key_of(std::string_view grapheme) {
    if (grapheme.size() == 1)
        return is_ascii_letter(grapheme.front()) ? to_lower(grapheme) : std::string();
    auto key = decode_utf8(with_one_code(bare_letter(grapheme)));
    if (!key.empty() && key.front() >= U'ァ' && key.front() <= U'ヶ')
        key.front() -= U'ァ' - U'ぁ';
    return encode_utf8(key);
}

std::string digraph_of(std::string_view grapheme) {
    const auto letter = accented_letter(grapheme);
    if (letter == "ä" || letter == "ö" || letter == "ü" || letter == "ø")
        return key_of(letter) + 'e';
    return letter == "å" ? "aa" : key_of(grapheme);
}

// The ASCII paths in this file are what lets a list of 100,000 words open at once.

std::string joined_keys(std::string_view word, std::string (*key_of_letter)(std::string_view)) {
    std::string key;
    if (is_ascii(word)) {
        for (const char c : word)
            if (is_ascii_letter(c))
                key += static_cast<char>(c | 0x20);
        return key;
    }
    for (const auto grapheme : graphemes(word))
        key += key_of_letter(grapheme);
    return key;
}

std::string table_letter(std::string_view grapheme) {
    // All but one of the signs that is_letter sets aside were letters when tables were first named.
    const auto counts = [](char32_t character) {
        return is_letter(character) || character == 0x640 ||
               (character >= U'ʹ' && character <= U'ʿ' && character != U'ʼ');
    };
    if (!counts(first_code_point(grapheme)))
        return {};
    auto letters = decode_utf8(search_key(grapheme));
    std::erase_if(letters, [&](char32_t character) { return !counts(character); });
    return encode_utf8(letters);
}

// An Indic or Thai syllable has no code point of its own. Its letter and marks all come from one
// block of 128, so its code is the block's number followed by three places within the block.
constexpr int place_bits = 7;
constexpr int syllable_parts = 3;
constexpr char32_t last_place = 127;
constexpr char32_t last_code_point = 0x10FFFF;

} // namespace

std::vector<Glyph> spell(std::string_view word) {
    std::vector<Glyph> glyphs;
    for (const auto grapheme : graphemes(word))
        glyphs.push_back({std::string(grapheme), key_of(grapheme)});
    return glyphs;
}

std::string answer_key(std::string_view word, Accents accents) {
    if (accents == Accents::dropped)
        return joined_keys(word, key_of);
    return joined_keys(word, accents == Accents::kept ? accented_letter : digraph_of);
}

char32_t letter_code(const Glyph& letter) {
    auto parts = decode_utf8(bare_letter(letter.shown));
    char32_t code = parts.front() >> place_bits;
    std::erase_if(parts, [&](char32_t part) { return part >> place_bits != code; });
    if (parts.size() == 1 || !is_syllable(parts.front()))
        return parts.front();
    parts.resize(syllable_parts);
    for (const char32_t part : parts)
        code = code << place_bits | (part & last_place);
    return code;
}

std::string letter_with_code(char32_t code) {
    if (code <= last_code_point)
        return encode_utf8({&code, 1});
    const char32_t block = code >> (syllable_parts * place_bits);
    std::string letter;
    for (int part = syllable_parts - 1; part >= 0; --part)
        if (const char32_t place = code >> (part * place_bits) & last_place;
            place != 0 || letter.empty())
            append_utf8(letter, block << place_bits | place);
    return letter;
}

int count_letters(std::string_view word) {
    if (is_ascii(word))
        return static_cast<int>(std::ranges::count_if(word, is_ascii_letter));
    return static_cast<int>(std::ranges::count_if(spell(word), &Glyph::is_letter));
}

int edits_between(std::string_view one, std::string_view other) {
    const auto from = graphemes(one);
    const auto to = graphemes(other);
    // row[j] is the edits from the first i characters of one to the first j of the other.
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    auto last = row;
    auto before_last = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = last[0] + 1;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const int change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], before_last[j - 2] + 1);
        }
    }
    return row.back();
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
    for (const auto character : characters)
        if (letters < min_word_letters && !bare_letter(character).empty())
            letters += is_syllable(first_code_point(character)) ? min_word_letters : 1;
    return characters.size() <= max_word_characters && letters >= min_word_letters;
}

bool is_long_phrase(std::string_view word) {
    return word.size() > max_short_word_characters &&
           graphemes(word).size() > max_short_word_characters;
}

bool is_short_word(std::string_view word) {
    return is_playable_word(word) && !is_long_phrase(word);
}

std::string word_identity(std::string_view word) {
    if (is_ascii(word))
        return to_lower(word);
    auto characters = decode_utf8(to_lower(composed(word)));
    std::ranges::replace(characters, U'ς', U'σ');
    return encode_utf8(characters);
}

std::string table_key(std::string_view word) {
    return joined_keys(word, table_letter);
}

} // namespace lexicade
