#pragma once

#include "lexicade/games/game.hpp"
#include "lexicade/games/vocab/options.hpp"

// Joins VocEnhancer to its words, its tables and the menu.
namespace lexicade::vocab {

GameKind kind();

} // namespace lexicade::vocab
