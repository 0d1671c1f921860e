#pragma once

#include "lexicade/core/time.hpp"
#include "lexicade/core/view.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

Counter marks_counter(int marks);
Counter chances_counter(Gauge chances, int most_cells, std::string going);
Counter time_counter(Milliseconds time);

/// One line, or two where the counters do not fit side by side.
Lines status_bar(const View& view, int width);
Line key_bar(const View& view, int selected, bool scrolls, int width);

} // namespace lexicade::layout
