#pragma once

#include "lexicade/games/vocab/word_panel.hpp"

// How VocEnhancer looks on the full screen, and how it is told in plain mode.
namespace lexicade::vocab {

/// How the marks compare with those that the record would have had by now, at its average speed.
struct Pace {
    int record;
    int marks_ahead;
};

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    AskedWord word;
    int marks;
    Gauge chances;
    Gauge missed;
    /// None without a record, or before the first word is over.
    std::optional<Pace> pace;
};

Board board_of(Visible game, Milliseconds time);

Page help_page();

} // namespace lexicade::vocab
