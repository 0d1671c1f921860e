#include "lexicade/core/scripts.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <array>

namespace lexicade {
namespace {

// A script goes by the first code point of its main block.
namespace script {
constexpr char32_t latin = 0;
constexpr char32_t greek = 0x370;
constexpr char32_t cyrillic = 0x400;
constexpr char32_t armenian = 0x530;
constexpr char32_t hebrew = 0x590;
constexpr char32_t arabic = 0x600;
constexpr char32_t ethiopic = 0x1200;
constexpr char32_t kana = 0x3040;
constexpr char32_t chinese = 0x4E00;
constexpr char32_t hangul = 0xAC00;
} // namespace script

struct ScriptRange {
    char32_t first;
    char32_t last;
    char32_t script;
};

constexpr std::array<ScriptRange, 23> script_ranges{{
    {0x0000, 0x036F, script::latin},     {0x0370, 0x03FF, script::greek},
    {0x0400, 0x052F, script::cyrillic},  {0x0530, 0x058F, script::armenian},
    {0x0590, 0x05FF, script::hebrew},    {0x0600, 0x06FF, script::arabic},
    {0x0750, 0x077F, script::arabic},    {0x1100, 0x11FF, script::hangul},
    {0x1200, 0x139F, script::ethiopic},  {0x1E00, 0x1EFF, script::latin},
    {0x1F00, 0x1FFF, script::greek},     {0x3005, 0x3007, script::chinese},
    {0x3040, 0x30FF, script::kana},      {0x3130, 0x318F, script::hangul},
    {0x3400, 0x9FFF, script::chinese},   {0xAC00, 0xD7FF, script::hangul},
    {0xF900, 0xFAFF, script::chinese},   {0xFB00, 0xFB06, script::latin},
    {0xFB1D, 0xFB4F, script::hebrew},    {0xFB50, 0xFEFF, script::arabic},
    {0xFF21, 0xFF5A, script::latin},     {0xFF66, 0xFF9F, script::kana},
    {0x20000, 0x3FFFF, script::chinese},
}};

char32_t script_with(char32_t character) {
    for (const auto& range : script_ranges)
        if (character >= range.first && character <= range.last)
            return range.script;
    // Most of the others, such as Devanagari and Thai, fill one block of 128.
    return character / 128 * 128;
}

} // namespace

void Scripts::add(std::string_view text) {
    for (const char32_t character : decode_utf8(text))
        add(character);
}

void Scripts::add(char32_t character) {
    if (std::ranges::count(scripts_, script_with(character)) == 0 && is_letter(character))
        scripts_.push_back(script_with(character));
}

bool Scripts::cover(std::string_view text) const {
    return std::ranges::all_of(decode_utf8(text), [&](char32_t character) {
        return !is_letter(character) || std::ranges::count(scripts_, script_with(character)) > 0;
    });
}

bool is_kana(char32_t character) {
    return script_with(character) == script::kana;
}

bool is_chinese_character(char32_t character) {
    return script_with(character) == script::chinese;
}

bool is_right_to_left(char32_t character) {
    // Syriac, Thaana and N'Ko follow Hebrew and Arabic, up to Devanagari.
    return script_with(character) >= script::hebrew && script_with(character) < 0x900;
}

bool has_typed_marks(char32_t letter) {
    // From Devanagari to Myanmar, and Khmer.
    return (letter >= 0x900 && letter <= 0x109F) || (letter >= 0x1780 && letter <= 0x17FF);
}

} // namespace lexicade
