#pragma once

#include "lexicade/core/view.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// One line, or two where the counters do not fit side by side.
Lines status_bar(const View& view, int width);

/// The keys that work now.
Line key_bar(const View& view, int selected, bool scrolls, int width);

} // namespace lexicade::layout
