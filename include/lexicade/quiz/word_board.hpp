#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/events.hpp"
#include "lexicade/layout/tiles.hpp"

#include <span>

// A question on the screen and in plain mode, for every game that asks words.
namespace lexicade::quiz {

/// A question, and its place in the game.
struct AskedWord {
    Question question;
    /// "Word 10 of 20"
    std::string place;
    /// The words before it, the latest last. As many are shown as there is room for.
    std::span<const WordEvent> played;
    layout::TileNeeds tile_needs;
};

layout::TileNeeds tile_needs_of(const std::vector<Entry>& entries);

/// A board that lacks only its counters and keys. Plain mode opens with `instructions`.
Board word_board(const AskedWord& word, std::string instructions);
Panel word_panel(const AskedWord& word, const Canvas& canvas);

/// The tiles, with the unfinished entry on them.
std::vector<Tile> typed_on(std::vector<Tile> tiles, bool has_article, std::string_view typed);

/// "Won ZEBRA: a striped horse"
Line played_word_line(const WordEvent& word);

} // namespace lexicade::quiz
