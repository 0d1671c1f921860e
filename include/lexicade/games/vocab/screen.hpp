#pragma once

#include "lexicade/quiz/word_board.hpp"

// How VocEnhancer looks on the full screen, and how it is told in plain mode.
namespace lexicade::vocab {

/// How the marks compare with those that the record would have had by now, at its average speed.
struct Pace {
    int record;
    int marks_ahead;
};

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    quiz::AskedWord word;
    bool is_test;
    int marks;
    Gauge chances;
    /// In a test, a word that was passed counts too.
    Gauge missed;
    /// None without a record, or before the first word is over.
    std::optional<Pace> pace;
};

Board board_of(const Visible& game, const Moment& moment);
Panel panel_of(const Visible& game, const Canvas& canvas, const Moment& moment);

Page help_page();
Page test_help_page();

} // namespace lexicade::vocab
