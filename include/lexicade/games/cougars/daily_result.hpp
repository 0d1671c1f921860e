#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/daily.hpp"
#include "lexicade/games/cougars/sheet.hpp"

// The pay-off of the daily word: its streak, its chart, and the lines to share.
namespace lexicade::cougars {

struct DailyResult {
    /// Its `daily` is set only for the one real try.
    GameEvent game;
    Date date;
    /// It has no guesses if release 1.0 played the game.
    Sheet sheet;
    /// ", with a hint", or empty.
    std::string help_used;
    bool strict;
    /// Every day's, this one included.
    DailyResults results;
};

/// Each guess is two numbers, so that nothing reads as a place.
std::vector<std::string> lines_to_share(const DailyResult& result, bool with_emoji);

/// The streak that the day has added to, or ended. None for practice.
std::vector<Figure> streak_figures(const DailyResult& result);

/// The tabs with the lines to share, and with the chart of every day's guesses.
Page daily_tabs(const DailyResult& result, bool with_emoji);

} // namespace lexicade::cougars
