#include "lexicade/games/cougars/daily.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/notes.hpp"

#include <algorithm>
#include <set>

namespace lexicade::cougars {
namespace {

constexpr std::chrono::days one_day(1);

std::size_t place_in_cycle(Date date, std::size_t days) {
    const auto cycle = static_cast<long long>(days);
    return static_cast<std::size_t>((date.time_since_epoch().count() % cycle + cycle) % cycle);
}

} // namespace

Letters daily_secret(const ShippedWords& words, int length, Date date) {
    const auto calendar = words.daily_calendar(length);
    const auto secrets = words.secrets(length);
    auto place = place_in_cycle(date, calendar.size());
    // A stand-in comes from half a cycle away, so that it is not also the word of a day nearby.
    for (std::size_t tries = 0; tries < calendar.size(); ++tries) {
        if (std::ranges::find(secrets, calendar[place]) != secrets.end())
            return calendar[place];
        place = (place + (tries == 0 ? calendar.size() / 2 : 1)) % calendar.size();
    }
    return daily_secret(secrets, date);
}

Letters daily_secret(const std::vector<Letters>& secrets, Date date) {
    constexpr std::uint64_t daily_seed = 0x1E71CADE;
    const auto order = Random(daily_seed).pick(secrets.size(), secrets.size());
    return secrets[order[place_in_cycle(date, secrets.size())]];
}

DailyResults daily_results(const History& history, const ListId& list) {
    DailyResults results;
    for_each_event<GameEvent>(history, [&](const GameEvent& game, Date) {
        if (game.daily && game.list == list)
            results.try_emplace(*game.daily, game);
    });
    return results;
}

std::vector<GameEvent> abandoned_days(const History& history, Date today) {
    using Day = std::pair<ListId, Date>;
    std::set<Day> begun;
    std::set<Day> excused;
    for_each_event<MoveEvent>(history, [&](const MoveEvent& move, Date date) {
        if (date < move.daily)
            excused.emplace(move.list, move.daily);
        else if (move.daily < today && !is_note(move.line))
            begun.emplace(move.list, move.daily);
    });
    for_each_event<GameEvent>(history, [&](const GameEvent& game, Date) {
        if (game.daily)
            excused.emplace(game.list, *game.daily);
    });
    std::vector<GameEvent> losses;
    for (const auto& day : begun)
        if (!excused.contains(day))
            losses.push_back({.list = day.first, .daily = day.second});
    return losses;
}

Chart guesses_chart(std::string caption, const std::vector<GameEvent>& games) {
    Chart chart{std::move(caption)};
    for (int guesses = 1; guesses <= max_guesses; ++guesses) {
        const auto wins = std::ranges::count_if(games, [&](const GameEvent& game) {
            return game.won && !game.helped && game.count == guesses;
        });
        chart.bars.push_back({std::to_string(guesses), static_cast<int>(wins),
                              count_of(wins, "win") + " in " + count_of(guesses, "guess") + '.'});
    }
    return chart;
}

int streak_ending_on(const DailyResults& results, Date day) {
    int streak = 0;
    for (; results.contains(day) && results.at(day).won; day -= one_day)
        ++streak;
    return streak;
}

int best_daily_streak(const DailyResults& results) {
    int best = 0;
    for (const auto& [day, game] : results)
        if (const auto next = results.find(day + one_day);
            next == results.end() || !next->second.won)
            best = std::max(best, streak_ending_on(results, day));
    return best;
}

int daily_streak(const DailyResults& results, Date today) {
    return streak_ending_on(results, results.contains(today) ? today : today - one_day);
}

} // namespace lexicade::cougars
