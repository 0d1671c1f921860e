#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/daily.hpp"
#include "lexicade/games/cougars/screen.hpp"

// The pay-off of the daily word: its page, and the lines to share.
namespace lexicade::cougars {

struct DailyResult {
    /// Its `daily` is set only for the one real try.
    GameEvent game;
    Date date;
    int letters;
    /// None if release 1.0 played the game.
    std::vector<ScoredGuess> guesses;
    /// ", with a hint", or empty.
    std::string help_used;
    /// Every day's, this one included.
    DailyResults results;
};

/// The marks of a row are sorted, so that they say nothing of places.
std::vector<std::string> lines_to_share(const DailyResult& result, bool with_emoji);

/// The lines to share beside the chart of guesses.
Drawing daily_drawing(const DailyResult& result, bool with_emoji);

} // namespace lexicade::cougars
