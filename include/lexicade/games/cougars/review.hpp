#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/coach.hpp"
#include "lexicade/games/cougars/sheet.hpp"

namespace lexicade::cougars {

/// The player's own board when the game is over, with the coach's remark on each guess.
Drawing review_of(const Sheet& sheet, const Coach& coach);

} // namespace lexicade::cougars
