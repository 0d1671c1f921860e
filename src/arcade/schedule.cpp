#include "lexicade/arcade/schedule.hpp"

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

Progress::Progress(Ledger& ledger, const OnWord& on_word) {
    history_ = ledger.history([&](const WordEvent& event) {
        add(event);
        if (on_word)
            on_word(event);
    });
}

std::optional<Date> Progress::next_due() const {
    std::optional<Date> next;
    for (const auto& card : cards_)
        if (!card.learnt() && (!next || card.due < *next))
            next = card.due;
    return next;
}

void Progress::add(const WordEvent& event) {
    auto& slot = slot_for(event.word);
    if (event.outcome == Outcome::won) {
        if (slot != 0)
            answer_rightly(cards_[slot - 1], event.date);
        return;
    }
    Card card{event, 0, event.date};
    if (slot == 0) {
        cards_.push_back(card);
        slot = static_cast<std::uint32_t>(cards_.size());
        if (2 * cards_.size() > slots_.size())
            grow_index();
        return;
    }
    if (event.source == review_source)
        card.last_miss.source = cards_[slot - 1].last_miss.source;
    cards_[slot - 1] = card;
}

std::uint32_t& Progress::slot_for(std::string_view word) {
    for (auto place = std::hash<std::string_view>{}(word);; ++place) {
        auto& slot = slots_[place & (slots_.size() - 1)];
        if (slot == 0 || cards_[slot - 1].last_miss.word == word)
            return slot;
    }
}

void Progress::grow_index() {
    slots_.assign(8 * slots_.size(), 0);
    std::uint32_t number = 0;
    for (const auto& card : cards_)
        slot_for(card.last_miss.word) = ++number;
}

} // namespace lexicade
