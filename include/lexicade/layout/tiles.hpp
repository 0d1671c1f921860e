#pragma once

#include "lexicade/layout/effects.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

constexpr int text_tile_rows = 3;
constexpr int big_tile_rows = 5;
constexpr int huge_tile_rows = 7;

/// What a game's words need of their tiles, so that all of them can be drawn at one height.
struct TileNeeds {
    int most_tiles = 0;
    /// In columns: a Chinese character has two.
    int widest_letter = 1;
    bool all_in_font = true;

    void add(const std::vector<Tile>& word);
};

/// The word, centred, in the biggest letters that meet the needs and fit the area.
Lines tile_lines(const std::vector<Tile>& tiles, TileNeeds needs, Area area,
                 const Moment& moment = {});

/// Flush left, in the biggest boxes that meet the needs and fit the area. Empty if none do.
Lines face_lines(const std::vector<Face>& faces, TileNeeds needs, Area area);

/// Letters that are drawn as they are, each in a small box.
Lines boxed_letters(const Line& letters, Style box);

/// "c _ _ e"
std::string pattern_of(const std::vector<Tile>& tiles);
/// "c, 2 blanks, e"
std::string pattern_in_words(const std::vector<Tile>& tiles);

} // namespace lexicade::layout
