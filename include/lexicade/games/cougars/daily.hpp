#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/solver/result.hpp"
#include "lexicade/store/history.hpp"
#include "lexicade/store/shipped_words.hpp"

#include <map>

namespace lexicade::cougars {

/// The shipped word of that day. It comes from a calendar that never changes, so every release
/// has the same one. If it has been dropped from the secrets, another stands in for that day alone.
Letters daily_secret(const ShippedWords& words, int length, Date date);

/// The word of that day among any other secrets. Days in a row give every one once.
Letters daily_secret(const std::vector<Letters>& secrets, Date date);

/// The result of each day's one real try.
using DailyResults = std::map<Date, GameEvent>;

DailyResults daily_results(const History& history, const ListId& list);

/// A loss for each word that was begun, and was left unfinished when its day ended.
std::vector<GameEvent> abandoned_days(const History& history, Date today);

/// The wins without help among these games, by the guesses that they took.
Chart guesses_chart(std::string caption, const std::vector<GameEvent>& games);

/// The days in a row that were won, of which that day is the last.
int streak_ending_on(const DailyResults& results, Date day);
int best_daily_streak(const DailyResults& results);

/// The days in a row that were won, up to today or, until it is finished, yesterday.
int daily_streak(const DailyResults& results, Date today);

} // namespace lexicade::cougars
