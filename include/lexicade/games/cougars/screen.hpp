#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/time.hpp"
#include "lexicade/games/cougars/notes.hpp"

// How Cats and Cougars looks on the full screen, and how it is told in plain mode.
namespace lexicade::cougars {

struct ScoredGuess {
    std::string word;
    Result result;
    int words_left;
};

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    int marks;
    int letters;
    std::vector<ScoredGuess> guesses;
    LetterMarks notes;
    /// Empty until it is asked for.
    std::string clue;
};

Board board_of(const Visible& game, Milliseconds time);
Panel panel_of(const Visible& game, const Canvas& canvas);

/// A filled circle for each cat and an empty one for each cougar.
Line pips_of(Result result);

/// "ACRE: 1 cat, 2 cougars. That leaves 3 words."
std::string tell_guess(const ScoredGuess& guess);

Page help_page();

} // namespace lexicade::cougars
