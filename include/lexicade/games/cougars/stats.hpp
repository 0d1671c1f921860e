#pragma once

#include "lexicade/games/game.hpp"

namespace lexicade::cougars {

Page stats_page(Context& context, const Overview& overview, Now now);

} // namespace lexicade::cougars
