#pragma once

#include "lexicade/games/cougars/lexicon.hpp"
#include "lexicade/games/game.hpp"

// Joins Cats and Cougars to its words, its tables and the menu.
namespace lexicade::cougars {

constexpr std::string_view game_id = "cougars";

GameKind kind();

/// The shipped secrets of that length. Their score table has the same name.
ListId secrets_list(int length);
ListId classic_list();

/// Unless the player has turned it off.
bool has_assist(const History& history);

/// A game on the shipped secrets, with the present settings. It goes on with the secrets that this
/// sitting has been dealt, so that none comes twice.
GameSpec new_spec(Context& context, int length, std::optional<Date> daily = std::nullopt);

/// Throws std::runtime_error if the list has no secret of that length.
Lexicon lexicon_of(Catalogue& catalogue, const ListId& list, int length);

} // namespace lexicade::cougars
