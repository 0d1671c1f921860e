#include "lexicade/arcade/daily.hpp"

#include <map>

namespace lexicade {
namespace {

std::map<Date, GameEvent> first_tries(const History& history, int length) {
    const auto source = daily_source(length);
    std::map<Date, GameEvent> tries;
    for (const auto& game : history.games)
        if (game.source == source)
            tries.try_emplace(game.date, game);
    return tries;
}

} // namespace

std::string daily_source(int length) {
    return std::string(daily_prefix) + std::to_string(length);
}

std::optional<GameEvent> first_try(const History& history, int length, Date date) {
    const auto tries = first_tries(history, length);
    return tries.contains(date) ? std::optional(tries.at(date)) : std::nullopt;
}

int daily_streak(const History& history, int length, Date today) {
    constexpr std::chrono::days one_day(1);
    const auto tries = first_tries(history, length);
    int streak = 0;
    for (Date day = tries.contains(today) ? today : today - one_day;
         tries.contains(day) && tries.at(day).won; day -= one_day)
        ++streak;
    return streak;
}

} // namespace lexicade
