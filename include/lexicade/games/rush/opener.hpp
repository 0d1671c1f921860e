#pragma once

#include "lexicade/games/game.hpp"

// Joins Rush to its words, its table and the menu.
namespace lexicade::rush {

/// Its score table has the same name.
constexpr std::string_view game_id = "rush";

GameKind kind();

} // namespace lexicade::rush
