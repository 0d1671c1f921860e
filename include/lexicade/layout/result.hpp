#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// For a page that has a Scorecard. All that is above the tabs stands still when another tab is
/// chosen. A long tab makes more lines than there are rows.
Lines result_lines(const Page& page, Area area);

} // namespace lexicade::layout
