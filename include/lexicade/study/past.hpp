#pragma once

#include "lexicade/study/progress.hpp"

namespace lexicade {

struct Accuracy {
    int played = 0;
    int won = 0;
};

/// All that the menu and the stats say of a player, from one reading of the history.
struct Past {
    Progress progress;
    /// Without its words.
    History history;
    /// The last word, move or end of a game.
    std::optional<Event> last_played;
    /// The days on which any word was played.
    std::set<Date> days_practised;
    /// For each game and each of its lists, without practice.
    std::map<GameId, std::map<ListId, Accuracy>, std::less<>> accuracy;
};

Past read_past(Store& store);

} // namespace lexicade
