#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/store/scores.hpp"

// The pages that end a game.
namespace lexicade {

/// What became of a game's final marks.
struct Standing {
    Score score;
    bool of_a_run = false;
    /// From 0; `table_size` if it is not in the top ten.
    std::size_t rank = table_size;
    /// The table's best before this game.
    std::optional<Score> record;
    /// The best of the player's earlier scores, if this one is outside the top ten.
    std::optional<Score> own_best;
    /// There once the score has been saved, unless the table is empty.
    std::optional<Table> top_ten;

    /// A first score is a record too, but is not cheered.
    bool beat_a_record() const { return rank == 0 && record; }
};

/// "17 marks in 83.4s: a new record!"
Text standing_text(const Standing& standing);

Page name_page(const Standing& standing, const GameOver& over, const std::string& offered_name);
Page final_page(const GameOver& over, const std::optional<Standing>& standing);

/// For a run that entered the top ten by being left, and so has no final page.
Page top_ten_page(const Standing& standing);

} // namespace lexicade
