#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// The titles, and the screenful of choices that holds the selected one. The second column has the
/// room that the others leave, and those that do not fit are left out, from the right.
Lines choice_table_lines(const std::vector<std::string>& titles, const Choices& choices,
                         int selected, Area area);

} // namespace lexicade::layout
