#include "lexicade/games/vocab/opener.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade::vocab {
namespace {

struct ListStats {
    int games = 0;
    int best = 0;
    int played = 0;
    int won = 0;
};

Row stats_row(const std::string& title, const ListStats& stats) {
    const auto accuracy =
        std::to_string((stats.won * 100LL + stats.played / 2) / stats.played) + '%';
    return {{title, std::to_string(stats.games), std::to_string(stats.best), accuracy},
            title + ": " + count_of(stats.games, "game") + ", best " +
                count_of(stats.best, "mark") + ", accuracy " + accuracy + '.'};
}

} // namespace

Page stats_page(Context& /*context*/, const Overview& overview, Now /*now*/) {
    const ListId own_lists{ListId::Kind::unrecorded, "own"};
    std::map<ListId, ListStats> by_list;
    const auto stats_of = [&](const ListId& list) -> ListStats& {
        return by_list[find_shipped(list) != nullptr ? list : own_lists];
    };
    if (const auto lists = overview.accuracy.find(game_id); lists != overview.accuracy.end()) {
        for (const auto& [list, accuracy] : lists->second) {
            stats_of(list).played += accuracy.played;
            stats_of(list).won += accuracy.won;
        }
    }
    for (const auto& game : real_games(overview.history, game_id)) {
        auto& stats = stats_of(game.list);
        ++stats.games;
        stats.best = std::max(stats.best, game.count);
    }

    Table table{"VocEnhancer", {{"List"}}};
    for (const char* title : {"Games", "Best", "Accuracy"})
        table.columns.push_back({title, Column::Align::right});
    for (const auto& list : shipped_lists)
        if (const auto& stats = by_list[id_of(list)]; stats.played > 0)
            table.rows.push_back(stats_row(std::string(list.title), stats));
    if (by_list[own_lists].played > 0)
        table.rows.push_back(stats_row("Other lists", by_list[own_lists]));
    if (table.rows.empty())
        return {Text{"VocEnhancer: no games yet.", Tone::strong}};
    return {table};
}

} // namespace lexicade::vocab
