#include "lexicade/layout/ascii.hpp"

#include "lexicade/core/unicode.hpp"

namespace lexicade::layout {
namespace {

char stand_in(std::string_view grapheme) {
    constexpr std::u32string_view symbols = U"─│┌┐└┘█■·♥●○…↑↓►‘’“”–—┬┴←→▁▂▃▅▆";
    constexpr std::string_view stand_ins = "-|++++##.**o~^v>''\"\"--++<>_,-=+";
    static_assert(symbols.size() == stand_ins.size());
    if (const auto index = symbols.find(decode_utf8(grapheme).front()); index < symbols.size())
        return stand_ins[index];
    const auto folded = fold(grapheme);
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

} // namespace lexicade::layout
