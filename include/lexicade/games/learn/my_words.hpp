#pragma once

#include "lexicade/games/game.hpp"

// The table of every word that the player has met. A row opens its card.
namespace lexicade::learn {

constexpr std::string_view my_words_id = "my-words";

Menu my_words_menu(Context& context, Now now);

/// Its GameSpec has the word whose card is shown first.
GameKind my_words_kind();

} // namespace lexicade::learn
