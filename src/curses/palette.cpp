#include "lexicade/curses/window_manager.hpp"
#include "lexicade/os/places.hpp"

namespace lexicade::curses {
namespace {

constexpr short usual = -1;

struct Look {
    Style style;
    attr_t attributes;
    short of_8_colours;
    /// Middle tones, which can be read on a dark background and on a light one.
    short of_256_colours;
};

constexpr std::array<Look, style_count> looks{{
    {Style::normal, A_NORMAL, usual, usual},
    {Style::strong, A_BOLD, usual, usual},
    {Style::faint, A_NORMAL, usual, 244},
    {Style::good, A_BOLD, COLOR_GREEN, 34},
    {Style::bad, A_BOLD, COLOR_RED, 197},
    {Style::advice, A_BOLD, COLOR_MAGENTA, 166},
    {Style::frame, A_NORMAL, COLOR_CYAN, 32},
    {Style::title, A_BOLD, usual, 33},
    {Style::key, A_BOLD, usual, 33},
    {Style::selected, A_BOLD | A_REVERSE, usual, 33},
    {Style::placed, A_BOLD, COLOR_GREEN, 34},
    {Style::misplaced, A_BOLD, COLOR_MAGENTA, 172},
    {Style::noted_in, A_BOLD | A_REVERSE, COLOR_GREEN, 34},
    {Style::typed, A_BOLD | A_REVERSE, usual, usual},
}};

} // namespace

Palette start_palette() {
    Palette palette{};
    // Without the default colours, ncurses would force white on black.
    const bool coloured = os::variable("NO_COLOR").empty() && has_colors() && start_color() == OK &&
                          use_default_colors() == OK;
    for (const auto& look : looks) {
        const auto pair = static_cast<short>(look.style);
        const short colour = COLORS == 256 ? look.of_256_colours : look.of_8_colours;
        palette[pair] = look.attributes;
        if (coloured && colour != usual && init_pair(pair, colour, usual) == OK)
            palette[pair] |= COLOR_PAIR(pair);
    }
    return palette;
}

} // namespace lexicade::curses
