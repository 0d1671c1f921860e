#pragma once

#include "lexicade/core/effect.hpp"
#include "lexicade/games/cougars/sheet.hpp"

// How Cats and Cougars looks on the full screen.
namespace lexicade::cougars {

/// Where a game stands, with nothing that the player may not see.
struct Visible {
    int marks;
    Sheet sheet;
    /// Empty until it is asked for.
    std::string clue;
};

Board board_of(const Visible& game, Milliseconds time);
Panel panel_of(const Visible& game, const Canvas& canvas, const Moment& moment);

/// "_ O _ e?", where a small letter is only pinned.
std::string secret_pattern(const Sheet& sheet);

/// The canvas's notices, in a style that no letter's mark has.
Lines neutral_notices(const Canvas& canvas);

Page help_page();

} // namespace lexicade::cougars
