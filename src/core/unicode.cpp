#include "lexicade/core/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace lexicade {
namespace {

constexpr char32_t replacement = U'\uFFFD';
constexpr char32_t escape = 0x1B;

utf8proc_int32_t code_point(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = bytes_of(text)[0];
    utf8proc_ssize_t size = 1;
    if (character >= 0x80)
        size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : replacement;
}

std::string map_characters(std::string_view text, utf8proc_int32_t (*map)(utf8proc_int32_t)) {
    std::string mapped;
    while (!text.empty())
        append_utf8(mapped, static_cast<char32_t>(map(code_point(take_character(text)))));
    return mapped;
}

std::string normalized(std::string_view text, int options) {
    const std::string valid = encode_utf8(decode_utf8(text));
    utf8proc_uint8_t* buffer = nullptr;
    const auto size = utf8proc_map(bytes_of(valid), std::ssize(valid), &buffer,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(buffer, std::free);
    if (size < 0)
        throw std::bad_alloc();
    return {buffer, buffer + size};
}

/// Unicode does not count these strokes and ligatures as accents, but people typing them do.
std::string_view plain_spelling(char32_t letter) {
    constexpr std::array<std::pair<char32_t, std::string_view>, 7> spellings{{
        {U'æ', "ae"},
        {U'œ', "oe"},
        {U'ø', "o"},
        {U'ł', "l"},
        {U'đ', "d"},
        {U'ħ', "h"},
        {U'ı', "i"},
    }};
    for (const auto& spelling : spellings)
        if (spelling.first == letter)
            return spelling.second;
    return {};
}

/// Drops what follows an Esc, as far as a terminal would take it to belong to the sequence.
void skip_escape_sequence(std::string_view& text) {
    if (text.starts_with('[')) {
        text.remove_prefix(1);
        while (!text.empty() && text.front() >= ' ' && text.front() < '@')
            text.remove_prefix(1);
        if (!text.empty() && text.front() >= '@' && text.front() <= '~')
            text.remove_prefix(1);
    } else if (text.starts_with(']') || text.starts_with('P')) {
        text.remove_prefix(std::min(text.find_first_of("\a\x1b"), text.size()));
    } else if (text.starts_with('\\')) {
        text.remove_prefix(1);
    }
}

bool is_visible_ascii(char32_t character) {
    return character > ' ' && character <= '~';
}

/// Most text is, and then needs no decoding.
bool is_clean_ascii(std::string_view text) {
    char before = ' ';
    for (const char c : text) {
        if (c < ' ' || c > '~' || (c == ' ' && before == ' '))
            return false;
        before = c;
    }
    return before != ' ';
}

bool is_white_space(char32_t character) {
    const auto category = utf8proc_category(code_point(character));
    return (character >= '\t' && character <= '\r') || character == 0x85 ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

bool is_invisible(char32_t character) {
    // Persian, the Indic scripts and emoji are spelt with the two joiners.
    if (character == U'\u200C' || character == U'\u200D')
        return false;
    const auto category = utf8proc_category(code_point(character));
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

/// The vowel or last consonant of a Korean syllable that is stored in parts. It is drawn inside the
/// columns of the first consonant.
bool is_joining_jamo(char32_t character) {
    return (character >= 0x1160 && character <= 0x11FF) ||
           (character >= 0xD7B0 && character <= 0xD7FF);
}

} // namespace

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const auto before = text.size();
        if (take_character(text) == replacement && before - text.size() == 1)
            return false;
    }
    return true;
}

bool is_letter(char32_t character) {
    const auto category = utf8proc_category(code_point(character));
    // Unicode classes these as letters: apostrophes, the ʻokina among them, and the stroke that
    // stretches an Arabic word.
    const bool is_punctuation = (character >= U'ʹ' && character <= U'ʿ') || character == 0x640;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO && !is_punctuation;
}

bool is_syllable(char32_t character) {
    // The alphabets without case, such as Hebrew and Arabic, all come before Devanagari.
    constexpr char32_t devanagari = 0x900;
    return character >= devanagari &&
           utf8proc_category(code_point(character)) == UTF8PROC_CATEGORY_LO;
}

std::optional<int> digit_value(char32_t character) {
    const auto category = utf8proc_category(code_point(character));
    if (category == UTF8PROC_CATEGORY_ND) {
        // Unicode keeps each script's digits together, from its zero up.
        int value = 0;
        while (utf8proc_category(code_point(--character)) == UTF8PROC_CATEGORY_ND)
            ++value;
        return value % 10;
    }
    if (category != UTF8PROC_CATEGORY_NO)
        return std::nullopt;
    const auto plain = search_key(encode_utf8({&character, 1}));
    return plain.size() == 1 ? std::optional(plain.front() - '0') : std::nullopt;
}

char32_t first_code_point(std::string_view text) {
    return take_character(text);
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty())
        characters += take_character(text);
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    std::string encoded;
    for (const char32_t character : text)
        append_utf8(encoded, character);
    return encoded;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    if (!utf8proc_codepoint_valid(code_point(character)))
        character = replacement;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(code_point(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> clusters;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    while (!text.empty()) {
        const char* start = text.data();
        const auto character = code_point(take_character(text));
        if (clusters.empty() || utf8proc_grapheme_break_stateful(previous, character, &state))
            clusters.emplace_back(start, text.data());
        else
            clusters.back() = {clusters.back().data(), text.data()};
        previous = character;
    }
    return clusters;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    auto rest = text;
    for (; count > 0 && !rest.empty(); --count)
        take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const auto character = code_point(take_character(text));
        if (is_joining_jamo(static_cast<char32_t>(character)))
            continue;
        // Terminals give a spacing mark a column; utf8proc gives it none.
        const bool one_column = (character >= ' ' && character <= '~') ||
                                utf8proc_category(character) == UTF8PROC_CATEGORY_MC;
        width += one_column ? 1 : utf8proc_charwidth(character);
    }
    return width;
}

std::string to_upper(std::string_view text) {
    // Few fonts have the capital ẞ.
    return map_characters(text, [](utf8proc_int32_t character) {
        return character == code_point(U'ß') ? character : utf8proc_toupper(character);
    });
}

std::string to_lower(std::string_view text) {
    if (!is_ascii(text))
        return map_characters(text, utf8proc_tolower);
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
    return lower;
}

std::string composed(std::string_view text) {
    return normalized(text, UTF8PROC_COMPOSE);
}

std::string decomposed(std::string_view grapheme) {
    // Those forms start here. Before them, COMPAT would split a Thai syllable such as น้ำ in two.
    constexpr char32_t presentation_forms = 0xFB00;
    const bool is_form = !grapheme.empty() && first_code_point(grapheme) >= presentation_forms;
    return normalized(grapheme,
                      UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE | (is_form ? UTF8PROC_COMPAT : 0));
}

bool is_indivisible(std::string_view grapheme) {
    const auto* property = utf8proc_get_property(code_point(take_character(grapheme)));
    return grapheme.empty() && property->decomp_seqindex == UINT16_MAX && property->ignorable == 0;
}

std::string search_key(std::string_view text) {
    if (is_ascii(text))
        return to_lower(text);
    const auto bare = normalized(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                           UTF8PROC_STRIPMARK);
    std::string folded;
    std::string_view rest = bare;
    while (!rest.empty()) {
        const auto letter =
            static_cast<char32_t>(utf8proc_tolower(code_point(take_character(rest))));
        if (const auto spelling = plain_spelling(letter); !spelling.empty())
            folded += spelling;
        else
            append_utf8(folded, letter);
    }
    return folded;
}

std::string clean_text(std::string_view text) {
    if (is_clean_ascii(text))
        return std::string(text);
    std::string clean;
    clean.reserve(text.size());
    bool space_owed = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool visible_ascii = is_visible_ascii(character);
        if (character == escape) {
            skip_escape_sequence(text);
        } else if (!visible_ascii && is_white_space(character)) {
            space_owed = !clean.empty();
        } else if (visible_ascii || !is_invisible(character)) {
            if (space_owed)
                clean += ' ';
            space_owed = false;
            append_utf8(clean, character);
        }
    }
    return clean;
}

} // namespace lexicade
