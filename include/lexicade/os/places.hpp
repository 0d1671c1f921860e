#pragma once

#include <string>

namespace lexicade::os {

/// The shipped lists. They are found from the program's own path, so an installed tree can be
/// moved, and PREFIX need not be known when it is compiled.
std::string words_folder();

/// Where the player's own files go. Empty if there is no home.
std::string data_folder();

/// $LEXICADE_SCORES, else scores/ in the data folder.
std::string scores_folder();

/// Empty if it is not known.
std::string login_name();

} // namespace lexicade::os
