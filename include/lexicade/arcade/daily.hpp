#pragma once

#include "lexicade/store/history.hpp"

namespace lexicade {

constexpr std::string_view daily_prefix = "daily-";

/// The history's source for first tries of the daily word. They carry the word's date, even if
/// the game went on past midnight.
std::string daily_source(int length);

std::optional<GameEvent> first_try(const History& history, int length, Date date);

/// The days in a row that were won at first try, up to today or, until it is played, yesterday.
int daily_streak(const History& history, int length, Date today);

} // namespace lexicade
