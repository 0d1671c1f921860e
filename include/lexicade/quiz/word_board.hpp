#pragma once

#include "lexicade/layout/tiles.hpp"
#include "lexicade/layout/trail.hpp"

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
    layout::Trail trail;
    /// Shown until a word has been played.
    std::string tip;
    /// A game's own news, close to the word: a row above it, and a few words on either side below.
    Line above;
    Line left;
    Line right;
    /// The title of its list, for a game whose words come from several.
    std::string list;
};

/// The trail of those words. A finished word that is still shown keeps the next from being asked.
layout::Trail trail_of(const std::vector<WordEvent>& played, int not_played, const Moment& moment);

layout::TileNeeds tile_needs_of(const std::vector<Entry>& entries);

/// A board that lacks only its counters and keys. Plain mode opens with `instructions`.
Board word_board(const AskedWord& word, std::string instructions);

/// "Won ZEBRA: a striped horse"
Line played_word_line(const WordEvent& word);

} // namespace lexicade::quiz
