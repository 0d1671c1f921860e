#pragma once

#include "lexicade/games/game.hpp"

namespace lexicade {

/// A menu of every list, each of which leads to the games that can be played on it.
GameKind lists_kind();

} // namespace lexicade
