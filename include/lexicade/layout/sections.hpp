#pragma once

#include "lexicade/layout/line.hpp"

// A board is a stack of sections, and says which of their rows it can best spare.
namespace lexicade::layout {

/// The order in which rows are given up when there are too few.
enum class Need { spacing, extra, useful, wanted, essential };

struct Section {
    Lines lines;
    Need need = Need::essential;
    /// The rows that stay even when the rest are given up.
    int keep = 0;
};

using Sections = std::vector<Section>;

void add_gap(Sections& sections, int rows = 1);

/// Blank rows stand in for missing ones, so that the board does not jump as its texts change.
void add_steady(Sections& sections, Section section, int usual_rows);

/// The sections one above another, cut down until they fit the area.
Lines squeezed(Sections sections, Area area);

} // namespace lexicade::layout
