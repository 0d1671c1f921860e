#include "lexicade/games/cougars/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/daily.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

std::string stats_sentence(const std::vector<GameEvent>& games, const History& history,
                           Date today) {
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    for (const auto& game : games) {
        wins += game.won ? 1 : 0;
        streak = game.won ? streak + 1 : 0;
        best_streak = std::max(best_streak, streak);
    }
    auto sentence = "Cats and Cougars: " + count_of(wins, "win") + " in " +
                    count_of(length_of(games), "game") + "; streak " + std::to_string(streak) +
                    ", best " + std::to_string(best_streak) + '.';
    for (int length = min_length; length <= max_length; ++length) {
        const auto which = length == default_length ? "" : " at " + count_of(length, "letter");
        if (const int days = daily_streak(daily_results(history, secrets_list(length)), today);
            days > 0)
            sentence += " Daily streak" + which + ": " + count_of(days, "day") + '.';
    }
    return sentence;
}

} // namespace

Page stats_page(Context& /*context*/, const Overview& overview, Now now) {
    const auto games = real_games(overview.history, game_id);
    if (games.empty())
        return {Text{"Cats and Cougars: no games yet.", Tone::strong}};
    Page page{Text{stats_sentence(games, overview.history, now.today), Tone::strong}};
    if (std::ranges::any_of(games, &GameEvent::won))
        page.emplace_back(guesses_chart("Wins by the guesses they took", games));
    return page;
}

} // namespace lexicade::cougars
