#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/question.hpp"
#include "lexicade/games/cougars/sheet.hpp"

// A sheet in words, for plain mode.
namespace lexicade::cougars {

/// The secret's blanks, with each letter whose place is proved or pinned.
std::vector<Tile> secret_tiles(const Sheet& sheet);

/// "ACRE: 1 cat, 2 cougars. That leaves 3 words."
std::string tell_guess(const ScoredGuess& guess);

/// `commands` is the sentence that names them.
std::vector<Passage> narrate(const Sheet& sheet, const std::string& commands);

} // namespace lexicade::cougars
