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
    /// A first score is a record too, but is not cheered in large letters.
    bool beat_a_record = false;
    /// There once the score has been saved in it.
    std::optional<Table> top_ten;
};

/// "17 marks in 83.4s: a new record!"
Text standing_text(const Standing& standing);

Page name_page(const Standing& standing, const GameOver& over, const std::string& offered_name);
Page final_page(const GameOver& over, const std::optional<Standing>& standing);

/// For a run that entered the top ten by being left, and so has no final page.
Page top_ten_page(const Standing& standing);

} // namespace lexicade
