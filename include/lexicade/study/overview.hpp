#pragma once

#include "lexicade/study/progress.hpp"

namespace lexicade {

struct Accuracy {
    int played = 0;
    int won = 0;
};

/// The game of the last word, move or result.
struct LastPlayed {
    /// Empty after a move, whose line names only its list.
    GameId game;
    ListId list;
    bool resumable = false;
};

/// All that the menu and the stats say of a player, from one reading of the history.
struct Overview {
    Progress progress;
    /// Without its words.
    History history;
    std::optional<LastPlayed> last_played;
    /// The days on which any word was played, or a move of a daily game.
    std::set<Date> days_practised;
    /// For each game and each of its lists, without practice.
    std::map<GameId, std::map<ListId, Accuracy>, std::less<>> accuracy;
};

Overview read_overview(Store& store);

} // namespace lexicade
