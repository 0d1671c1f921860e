#include "lexicade/games/vocab/opener.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade::vocab {
namespace {

struct LevelStats {
    int games = 0;
    int best = 0;
    int played = 0;
    int won = 0;
    int met = 0;
    int learning = 0;
    int learnt = 0;
};

Row stats_row(std::string_view title, const LevelStats& stats) {
    using std::to_string;
    const std::string name(title);
    if (stats.met == 0)
        return {{name, "0", "-", "-", "0", "0", "0"}, name + ": no games yet."};
    const auto accuracy =
        to_string((stats.won * 100LL + stats.played / 2) / std::max(stats.played, 1)) + '%';
    return {{name, to_string(stats.games), to_string(stats.best), accuracy, to_string(stats.met),
             to_string(stats.learning), to_string(stats.learnt)},
            name + ": " + count_of(stats.games, "game") + ", best " + count_of(stats.best, "mark") +
                ", accuracy " + accuracy + "; " + count_of(stats.met, "word") + " met, " +
                to_string(stats.learning) + " being learnt, " + to_string(stats.learnt) +
                " learnt."};
}

} // namespace

Page stats_page(Context& /*context*/, const Past& past, Now /*now*/) {
    std::map<std::string, LevelStats, std::less<>> by_level;
    LevelStats own_lists;
    const auto stats_of = [&](const ListId& list) -> LevelStats& {
        return list.is_shipped() ? by_level[list.name] : own_lists;
    };
    for_each_event<WordEvent>(past.history, [&](const WordEvent& word, Date) {
        if (word.game != game_id || word.practice)
            return;
        auto& stats = stats_of(word.list);
        ++stats.played;
        stats.won += word.outcome == Outcome::won ? 1 : 0;
    });
    for_each_event<GameEvent>(past.history, [&](const GameEvent& game, Date) {
        if (game.game != game_id || game.practice)
            return;
        auto& stats = stats_of(game.list);
        ++stats.games;
        stats.best = std::max(stats.best, game.count);
    });
    for (const Card* card : past.progress.cards()) {
        auto& stats = stats_of(card->list);
        ++stats.met;
        stats.learning += card->known ? 0 : 1;
        stats.learnt += card->step > rest_days.size() ? 1 : 0;
    }

    Table table{"VocEnhancer", {{"Level"}}};
    for (const char* title : {"Games", "Best", "Accuracy", "Words met", "Being learnt", "Learnt"})
        table.columns.push_back({title, Column::Align::right});
    for (const auto& level : levels)
        table.rows.push_back(stats_row(level.title, by_level[std::string(level.name)]));
    if (own_lists.met > 0)
        table.rows.push_back(stats_row("Own lists", own_lists));
    return {table};
}

} // namespace lexicade::vocab
