#pragma once

#include "lexicade/games/game.hpp"

// The preview of a file, and what follows when it is accepted.
namespace lexicade::preview {

GameKind kind();

/// The game itself or, if its list is a file that has never been read, a preview that leads to it.
GameSpec before_first_play(Context& context, GameSpec game);

/// A preview that leads to that game.
GameSpec before(GameSpec game);

/// Asks for a file, previews it, and keeps a copy by its name. It then offers that lesson on the
/// copy.
Menu add_file_menu(Context& context, const GameSpec& lesson);

} // namespace lexicade::preview
