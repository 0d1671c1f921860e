#pragma once

#include "lexicade/core/effect.hpp"

// What an effect does to a row of tiles, as a pure function of its frame.
namespace lexicade::layout {

/// How one tile looks in one frame.
struct Face {
    Span letter;
    /// None for punctuation, which stands between the boxes.
    std::optional<Style> box;
    bool has_cursor = false;
    /// Set in the bottom edge, such as the tile's own letter when a typed one hides it.
    Span badge;
    /// How many rows above its place a falling letter is.
    int height = 0;
    /// Half-way through turning over.
    bool is_edge_on = false;
    bool right_to_left = false;
};

std::vector<Face> faces_of(const std::vector<Tile>& tiles, const Moment& moment);

/// How many columns to the right a row that shakes is.
int shake_offset(const Moment& moment);

/// For Meter::going: a chance that drains after a wrong entry, and a heart that a miss breaks.
std::string draining_chance(const Moment& moment);
std::string breaking_heart(const Moment& moment);

} // namespace lexicade::layout
