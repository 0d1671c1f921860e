#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// Centred, in the roomiest form that fits. If none does, there are more lines than rows.
Lines page_lines(const Page& page, int selected, Area area);

/// Flush left and in no hurry, for standard output.
std::string page_text(const Page& page, int width);

} // namespace lexicade::layout
