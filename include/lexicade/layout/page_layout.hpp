#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// Centred, in the roomiest form that fits. If none does, there are more lines than rows.
Lines page_lines(const Page& page, int selected, Area area);

/// One block, flush left and without large letters.
Lines block_lines(const Block& block, int width);

/// For standard output: against the left margin, and as long as it needs to be.
std::string page_text(const Page& page, int width);

} // namespace lexicade::layout
