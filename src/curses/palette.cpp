#include "lexicade/curses/palette.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/os/places.hpp"

#include <algorithm>

namespace lexicade::curses {
namespace {

constexpr short usual = -1;
constexpr short black = 16;

struct Look {
    Style style;
    attr_t attributes;
    short of_8_colours;
    /// Of 256 colours. The background is not known, so these are the few whose contrast is about
    /// 4.5 to 1 on both white and black.
    short for_text;
    /// Big letters, boxes and bars can be read with less contrast, so theirs are brighter.
    short for_pictures;
    /// A style that is reversed onto a colour of its own can be bright on any background.
    short ink = usual;
};

constexpr std::array<Look, style_count> looks{{
    {Style::normal, A_NORMAL, usual, usual, usual},
    {Style::strong, A_BOLD, usual, usual, usual},
    {Style::faint, A_NORMAL, usual, 243, 243},
    {Style::good, A_BOLD, COLOR_GREEN, 29, 35},
    {Style::bad, A_BOLD, COLOR_RED, 131, 197},
    {Style::advice, A_BOLD, COLOR_MAGENTA, 130, 172},
    {Style::frame, A_NORMAL, COLOR_CYAN, 63, 63},
    {Style::title, A_BOLD, usual, 63, 69},
    {Style::key, A_BOLD, usual, 63, 69},
    {Style::selected, A_BOLD | A_REVERSE, usual, 63, 63},
    {Style::sure_place, A_BOLD | A_REVERSE, COLOR_GREEN, 35, 35, black},
    {Style::sure_letter, A_BOLD | A_REVERSE, COLOR_MAGENTA, 178, 178, black},
    {Style::noted, A_BOLD | A_UNDERLINE, COLOR_RED, 164, 164},
    {Style::typed, A_BOLD, COLOR_CYAN, 63, 33},
}};

bool is_picture(const Span& span) {
    return std::ranges::all_of(decode_utf8(span.text), [](char32_t character) {
        return character == U' ' || character == U'×' || (character >= U'─' && character <= U'♥');
    });
}

} // namespace

Palette::Palette() {
    // Without the default colours, ncurses would force white on black.
    const bool coloured = os::variable("NO_COLOR").empty() && has_colors() && start_color() == OK &&
                          use_default_colors() == OK;
    short pair = 0;
    const auto attributes_for = [&](const Look& look, short of_256_colours) {
        const short colour = COLORS == 256 ? of_256_colours : look.of_8_colours;
        if (coloured && colour != usual &&
            init_pair(++pair, colour, COLORS == 256 ? look.ink : usual) == OK)
            return look.attributes | COLOR_PAIR(pair);
        return look.attributes;
    };
    for (const auto& look : looks) {
        const auto style = static_cast<std::size_t>(look.style);
        for_text_[style] = attributes_for(look, look.for_text);
        for_pictures_[style] = attributes_for(look, look.for_pictures) & ~A_UNDERLINE;
    }
}

attr_t Palette::attributes_of(const Span& span) const {
    return (is_picture(span) ? for_pictures_ : for_text_)[static_cast<std::size_t>(span.style)];
}

} // namespace lexicade::curses
