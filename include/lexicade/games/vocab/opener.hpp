#pragma once

#include "lexicade/games/game.hpp"

// Joins VocEnhancer to its words, its tables and the menu.
namespace lexicade::vocab {

constexpr std::string_view game_id = "vocab";

GameKind kind();

Page stats_page(Context& context, const Past& past, Now now);

} // namespace lexicade::vocab
