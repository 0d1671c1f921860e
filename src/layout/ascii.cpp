#include "lexicade/layout/ascii.hpp"

#include "lexicade/core/unicode.hpp"

namespace lexicade::layout {
namespace {

char stand_in(std::string_view grapheme) {
    constexpr std::u32string_view symbols = U"×═║╔╗╚╝─│┌┐└┘█■·♥●○…↑↓►‘’“”–—┬┴←→▁▂▃▅▆";
    constexpr std::string_view stand_ins = "x=|####-|++++##.**o~^v>''\"\"--++<>_,-=+";
    static_assert(symbols.size() == stand_ins.size());
    if (const auto index = symbols.find(decode_utf8(grapheme).front()); index < symbols.size())
        return stand_ins[index];
    const auto folded = search_key(grapheme);
    if (folded.empty() || !is_ascii(folded))
        return '?';
    return (to_lower(grapheme) == grapheme ? folded : to_upper(folded)).front();
}

} // namespace

std::string to_ascii(std::string_view text) {
    if (is_ascii(text))
        return std::string(text);
    std::string ascii;
    for (const auto grapheme : graphemes(text))
        ascii.append(display_width(grapheme), stand_in(grapheme));
    return ascii;
}

std::string with_emoji_apart(std::string_view text) {
    constexpr char32_t joiner = U'\u200D';
    constexpr char32_t picture_mark = U'\uFE0F';
    std::string apart;
    char32_t previous = 0;
    for (const char32_t character : decode_utf8(text)) {
        // The scripts that are spelt with the joiner all come before it in Unicode.
        const bool joins_emoji = character == joiner && previous > joiner;
        if (character >= U'\U0001F3FB' && character <= U'\U0001F3FF')
            apart += "  ";
        else if (!joins_emoji && character != picture_mark)
            append_utf8(apart, character);
        previous = character;
    }
    return apart;
}

} // namespace lexicade::layout
