#pragma once

#include "lexicade/layout/line.hpp"

#include <array>
#include <curses.h>

namespace lexicade::curses {

class Palette {
public:
    Palette();

    attr_t operator[](Style style) const { return attributes_[static_cast<std::size_t>(style)]; }

private:
    std::array<attr_t, style_count> attributes_{};
};

} // namespace lexicade::curses
