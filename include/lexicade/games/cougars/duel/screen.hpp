#pragma once

#include "lexicade/core/effect.hpp"
#include "lexicade/games/cougars/duel/characters.hpp"
#include "lexicade/games/cougars/sheet.hpp"

// How a duel looks on the full screen, and how it is told in plain mode.
namespace lexicade::cougars::duel {

struct Side {
    std::string name;
    Sheet sheet;
};

/// Where a duel stands, with nothing that the person at the keyboard may not see.
struct Visible {
    const Character* opponent;
    Mood mood;
    std::array<Side, 2> sides;
    /// The side that is to type.
    int mover;
    bool chooses_secret;
    /// The player's own, against a machine.
    std::string shown_secret;
};

Board board_of(const Visible& duel, Milliseconds time);
Panel panel_of(const Visible& duel, const Canvas& canvas, const Moment& moment);

/// The two boards when the duel is over.
Drawing final_boards(const std::array<Side, 2>& sides);

Page help_page();

} // namespace lexicade::cougars::duel
