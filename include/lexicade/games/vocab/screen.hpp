#pragma once

#include "lexicade/games/vocab/word_panel.hpp"

// How VocEnhancer looks on the full screen, and how it is told in plain mode.
namespace lexicade::vocab {

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    AskedWord word;
    int marks;
    Gauge chances;
    Gauge missed;
};

Board board_of(Visible game, Milliseconds time);

Page help_page();

} // namespace lexicade::vocab
