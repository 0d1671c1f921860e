#include "lexicade/games/cougars/stats.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/daily.hpp"
#include "lexicade/games/cougars/opener.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

/// In the order in which they ended. A daily word that was abandoned ended with its day.
std::vector<GameEvent> games_played(const History& history, Date today) {
    std::multimap<Date, GameEvent> by_date;
    for_each_event<GameEvent>(history, [&](const GameEvent& game, Date date) {
        if (game.game == game_id && !game.practice)
            by_date.emplace(date, game);
    });
    for (const auto& game : abandoned_days(history, today))
        by_date.emplace(*game.daily, game);
    std::vector<GameEvent> games;
    games.reserve(by_date.size());
    for (auto& dated : by_date)
        games.push_back(std::move(dated.second));
    return games;
}

std::string tell_games(const std::vector<GameEvent>& games) {
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    for (const auto& game : games) {
        wins += game.won ? 1 : 0;
        streak = game.won ? streak + 1 : 0;
        best_streak = std::max(best_streak, streak);
    }
    return "Cats and Cougars: " + count_of(wins, "win") + " in " +
           count_of(length_of(games), "game") + "; streak " + std::to_string(streak) + ", best " +
           std::to_string(best_streak) + '.';
}

std::string tell_daily_streaks(const History& history, Date today) {
    std::string told;
    for (int length = min_length; length <= max_length; ++length) {
        const auto results = daily_results(history, secrets_list(length));
        const auto which = length == default_length ? "" : " at " + count_of(length, "letter");
        const int streak = daily_streak(results, today);
        if (streak > 0)
            told += " Daily streak" + which + ": " + count_of(streak, "day") + '.';
        if (const int best = best_daily_streak(results); best > streak)
            told += " Best daily streak" + which + ": " + count_of(best, "day") + '.';
    }
    return told;
}

} // namespace

Page stats_page(Context& /*context*/, const Overview& overview, Now now) {
    const auto games = games_played(overview.history, now.today);
    if (games.empty())
        return {Text{"Cats and Cougars: no games yet.", Tone::strong}};
    Page page{
        Text{tell_games(games) + tell_daily_streaks(overview.history, now.today), Tone::strong}};
    if (std::ranges::any_of(games, [](const GameEvent& game) { return game.won && !game.helped; }))
        page.emplace_back(guesses_chart("Wins without help, by the guesses they took", games));
    return page;
}

} // namespace lexicade::cougars
