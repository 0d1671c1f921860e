#include "lexicade/arcade/schedule.hpp"

#include <memory_resource>
#include <unordered_map>

namespace lexicade {
namespace {

void answer_rightly(Card& card, Date date) {
    // An answer before its day shows short memory, not long.
    if (!card.is_due(date))
        return;
    if (card.right_answers < review_intervals.size())
        card.due = date + std::chrono::days(review_intervals[card.right_answers]);
    ++card.right_answers;
}

} // namespace

std::vector<Card> cards_in(const History& history) {
    std::vector<Card> cards;
    cards.reserve(history.words.size());
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::string_view, std::size_t> places(history.words.size(), &arena);
    for (const auto& event : history.words) {
        if (event.outcome == Outcome::won) {
            if (const auto place = places.find(event.word); place != places.end())
                answer_rightly(cards[place->second], event.date);
            continue;
        }
        const auto [place, is_new] = places.try_emplace(event.word, cards.size());
        if (is_new)
            cards.push_back({.source = event.source});
        auto& card = cards[place->second];
        card = {&event, event.source == review_source ? card.source : event.source, 0, event.date};
    }
    return cards;
}

std::optional<Date> next_due(const std::vector<Card>& cards) {
    std::optional<Date> next;
    for (const auto& card : cards)
        if (!card.learnt() && (!next || card.due < *next))
            next = card.due;
    return next;
}

} // namespace lexicade
