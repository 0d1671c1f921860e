#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

struct HomeLines {
    /// More than the area's rows, if even the tightest form does not fit.
    Lines lines;
    /// Otherwise the panel's heading must name today's choices, which come first.
    bool names_today;
};

/// In the roomiest form that fits. `cursor` is the key of the selected choice.
HomeLines home_lines(const HomeScreen& home, std::string_view cursor, Area area);

} // namespace lexicade::layout
