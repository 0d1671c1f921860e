#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

constexpr int small_tile_rows = 3;
constexpr int big_tile_rows = 6;

/// The word, centred, in the biggest tiles that fit the area.
Lines tile_lines(const std::vector<Tile>& tiles, Area area);

/// "c _ _ e"
std::string pattern_of(const std::vector<Tile>& tiles);

} // namespace lexicade::layout
