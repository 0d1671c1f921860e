#include "lexicade/study/overview.hpp"

namespace lexicade {

Overview read_overview(Store& store) {
    Overview overview;
    store.read_history(Words::read, [&](DatedEvent&& dated) {
        overview.progress.add(dated.event, dated.date);
        auto* word = std::get_if<WordEvent>(&dated.event);
        if (word == nullptr) {
            if (const auto* game = std::get_if<GameEvent>(&dated.event))
                overview.last_played = {game->game, game->list, game->daily.has_value()};
            else if (const auto* move = std::get_if<MoveEvent>(&dated.event))
                overview.last_played = {{}, move->list, true};
            if (holds_alternative<MoveEvent>(dated.event))
                overview.days_practised.insert(overview.days_practised.end(), dated.date);
            overview.history.push_back(std::move(dated));
            return;
        }
        if (word->outcome != Outcome::dropped && word->game != add_id)
            overview.days_practised.insert(overview.days_practised.end(), dated.date);
        if (!word->practice) {
            auto& accuracy = overview.accuracy[word->game][word->list];
            ++accuracy.played;
            accuracy.won += word->outcome == Outcome::won ? 1 : 0;
        }
        overview.last_played = {std::move(word->game), std::move(word->list)};
    });
    return overview;
}

} // namespace lexicade
