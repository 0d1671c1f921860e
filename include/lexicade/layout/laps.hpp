#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// A bar for each word, `area.rows` high, over an axis that marks the words which earned nothing.
/// Where there are more words than columns, the last ones are drawn.
Lines lap_lines(const std::vector<Lap>& laps, Area area);

} // namespace lexicade::layout
