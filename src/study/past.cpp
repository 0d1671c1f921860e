#include "lexicade/study/past.hpp"

namespace lexicade {

Past read_past(Store& store) {
    Past past;
    store.read_history(Words::read, [&](DatedEvent&& dated) {
        past.progress.add(dated.event, dated.date);
        auto* word = std::get_if<WordEvent>(&dated.event);
        if (word == nullptr) {
            if (holds_alternative<GameEvent>(dated.event) ||
                holds_alternative<MoveEvent>(dated.event))
                past.last_played = dated.event;
            past.history.push_back(std::move(dated));
            return;
        }
        if (word->outcome != Outcome::dropped)
            past.days_practised.insert(past.days_practised.end(), dated.date);
        if (!word->practice) {
            auto& accuracy = past.accuracy[word->game][word->list];
            ++accuracy.played;
            accuracy.won += word->outcome == Outcome::won ? 1 : 0;
        }
        past.last_played = std::move(dated.event);
    });
    return past;
}

} // namespace lexicade
