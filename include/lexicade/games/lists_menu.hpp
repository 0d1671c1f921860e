#pragma once

#include "lexicade/games/game.hpp"

namespace lexicade {

/// Every list, shipped, the class's or the player's own. Each leads to the ways of playing it.
Menu lists_menu(Context& context, Now now);

} // namespace lexicade
