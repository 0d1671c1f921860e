#pragma once

#include "lexicade/games/game.hpp"

// Joins Rush to its words, its table and the menu.
namespace lexicade::rush {

/// Its score table has the same name.
constexpr std::string_view game_id = "rush";

GameKind kind();

/// An ordinary game, or the daily Rush of that date.
GameSpec new_spec(Context& context, std::optional<Date> daily);

} // namespace lexicade::rush
