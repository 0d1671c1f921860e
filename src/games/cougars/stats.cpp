#include "lexicade/games/cougars/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/daily.hpp"

#include <array>

namespace lexicade::cougars {
namespace {

struct SecretStats {
    int games = 0;
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    std::array<int, max_guesses> wins_by_guesses{};
};

SecretStats secret_stats(const History& history) {
    SecretStats stats;
    for_each_event<GameEvent>(history, [&](const GameEvent& game, Date) {
        if (game.game != game_id || game.practice)
            return;
        ++stats.games;
        stats.wins += game.won ? 1 : 0;
        stats.streak = game.won ? stats.streak + 1 : 0;
        stats.best_streak = std::max(stats.best_streak, stats.streak);
        if (game.won && game.count >= 1 && game.count <= max_guesses)
            ++stats.wins_by_guesses[game.count - 1];
    });
    return stats;
}

Chart guesses_chart(const SecretStats& stats) {
    Chart chart{"Wins by the guesses they took"};
    for (int guesses = 1; guesses <= max_guesses; ++guesses) {
        const int wins = stats.wins_by_guesses[guesses - 1];
        chart.bars.push_back({std::to_string(guesses), wins,
                              count_of(wins, "win") + " in " + count_of(guesses, "guess") + '.'});
    }
    return chart;
}

std::string stats_sentence(const SecretStats& stats, const History& history, Date today) {
    if (stats.games == 0)
        return "Cats and Cougars: no games yet.";
    auto sentence = "Cats and Cougars: " + count_of(stats.wins, "win") + " in " +
                    count_of(stats.games, "game") + "; streak " + std::to_string(stats.streak) +
                    ", best " + std::to_string(stats.best_streak) + '.';
    for (int length = min_length; length <= max_length; ++length) {
        const auto which = length == default_length ? "" : " at " + count_of(length, "letter");
        if (const int days = daily_streak(daily_results(history, secrets_list(length)), today);
            days > 0)
            sentence += " Daily streak" + which + ": " + count_of(days, "day") + '.';
    }
    return sentence;
}

} // namespace

Page stats_page(Context& /*context*/, const Past& past, Now now) {
    const auto stats = secret_stats(past.history);
    Page page{Text{stats_sentence(stats, past.history, now.today), Tone::strong}};
    if (stats.wins > 0)
        page.emplace_back(guesses_chart(stats));
    return page;
}

} // namespace lexicade::cougars
