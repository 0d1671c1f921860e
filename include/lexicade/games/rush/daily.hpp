#pragma once

#include "lexicade/games/rush/ending.hpp"
#include "lexicade/store/history.hpp"

// The daily Rush: its seeds, what is kept of its one try, and its lines to share.
namespace lexicade::rush {

/// Its value is the date.
constexpr const char* daily_option = "daily";

std::optional<Date> daily_of(const GameSpec& spec);

/// Orders a level's words for the day. It must never change.
std::uint64_t seed_of_level(Date daily, std::size_t level);
/// Picks the letters that one word shows, however the player came to it. It must never change.
std::uint64_t seed_of_word(Date daily, std::size_t level, std::size_t place);

struct DailyTry {
    bool begun = false;
    bool played_ahead = false;
    /// None if the program was killed, or another window is still playing.
    std::optional<Tally> result;
};

DailyTry daily_try(const History& history, Date daily);
TryEvent start_of_try(Date daily, Date today);
TryEvent end_of_try(Date daily, const Tally& tally);

/// Adds the lines to share, and their tab.
void add_share(GameOver& over, Date daily, const Tally& tally, bool practice);

/// For a day whose try has been used.
GameOver result_of_day(Date daily, const std::optional<Tally>& result);

} // namespace lexicade::rush
