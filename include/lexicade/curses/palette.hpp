#pragma once

#include "lexicade/core/styled_text.hpp"

#include <array>
#include <curses.h>

namespace lexicade::curses {

/// What each Style looks like on this terminal.
class Palette {
public:
    Palette();

    attr_t attributes_of(const Span& span) const;

private:
    std::array<attr_t, style_count> for_text_{};
    std::array<attr_t, style_count> for_pictures_{};
};

} // namespace lexicade::curses
