#pragma once

#include <string>

namespace lexicade::os {

/// The shipped lists. They are found from the program's own path, so an installed tree can be
/// moved, and PREFIX need not be known when it is compiled.
std::string words_folder();

/// The helper program that reads decks and workbooks. It is found in the same way.
std::string unpacker_path();

/// Where the player's own files go. Empty if there is no home.
std::string data_folder();

/// $LEXICADE_SCORES, else scores/ in the data folder.
std::string scores_folder();

/// By its name alone, so that it need not be installed.
bool locale_asks_for_utf8();

/// Whether the locale and the kind of terminal promise letters beyond those of western Europe.
bool terminal_shows_any_character();

/// Empty if it is not known.
std::string login_name();

} // namespace lexicade::os
