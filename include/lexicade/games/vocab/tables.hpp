#pragma once

#include "lexicade/games/game.hpp"

// How VocEnhancer's score tables are named on disk, and titled on screen.
namespace lexicade::vocab {

/// "Level 1 - Beginner"
std::string level_label(std::size_t level);

std::string table_of(Catalogue& catalogue, const GameSpec& spec);
std::optional<std::string> table_title(Context& context, const History& history,
                                       std::string_view table);
std::vector<std::string> level_tables();

} // namespace lexicade::vocab
