#pragma once

#include "lexicade/core/effect.hpp"
#include "lexicade/games/cougars/sheet.hpp"

namespace lexicade::cougars {

/// What is happening on a sheet just now.
struct Activity {
    /// The entry in the next row. None if it is not this side's turn.
    std::optional<std::string> typed;
    /// How far the last guess's pegs have landed.
    int frame = moving_frames;
};

/// A row for each of the ten guesses, in the biggest tiles that fit in one column or, failing that,
/// in `most_columns`. The size does not change as the rows fill.
Lines guess_rows(const Sheet& sheet, const Activity& activity, Area area, int most_columns);

} // namespace lexicade::cougars
