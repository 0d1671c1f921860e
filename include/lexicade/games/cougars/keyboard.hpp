#pragma once

#include "lexicade/games/cougars/sheet.hpp"
#include "lexicade/layout/sections.hpp"

// What stands beneath the guesses: the letters to make notes on, and what the marks mean.
namespace lexicade::cougars {

/// The line that each key stands for. A letter keeps its place among them.
std::vector<std::string> key_notes(const Sheet& sheet);

/// Three rows of keys with the legend beside them, or one row with the legend beneath it.
layout::Sections keyboard(const Sheet& sheet, Area area);

/// The part of the legend that the smaller keyboard has no room for.
Line marks_legend(const Sheet& sheet);

} // namespace lexicade::cougars
