#pragma once

#include "lexicade/games/game.hpp"

// Joins the duel to its words, the menu and the stats.
namespace lexicade::cougars::duel {

constexpr std::string_view game_id = "duel";

GameKind kind();

/// `against` is the id of one of the characters.
GameSpec new_spec(Context& context, int length, std::string_view against);

} // namespace lexicade::cougars::duel
