#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/events.hpp"

// How VocEnhancer looks on the full screen, and how it is told in plain mode.
namespace lexicade::vocab {

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    /// The word's place in the deal, from 1.
    Gauge word;
    int marks;
    Gauge chances;
    Gauge missed;
    int letters;
    std::vector<Tile> tiles;
    std::string clue;
    std::vector<std::string> tried;
    std::optional<WordEvent> last_word;
};

Board board_of(Visible game, Milliseconds time);

/// "Won ZEBRA: a striped horse"
Line played_word_line(const WordEvent& word);
/// "The word was zebra: a striped horse"
std::string tell_played_word(const WordEvent& word);

Page help_page();

} // namespace lexicade::vocab
