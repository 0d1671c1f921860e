#include "lexicade/arcade/schedule.hpp"

#include <utility>

namespace lexicade {
namespace {

void play_again(Card& card, WordEvent event) {
    if (event.outcome != Outcome::won) {
        if (event.source == review_source)
            event.source = card.last_miss.source;
        if (event.clue.empty())
            event.clue = card.last_miss.clue;
        card = {event, 0, event.date};
        return;
    }
    // An answer before its day shows short memory, not long.
    if (!card.is_due(event.date))
        return;
    if (card.right_answers < review_intervals.size())
        card.due = event.date + std::chrono::days(review_intervals[card.right_answers]);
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
    const auto hash = same_word_hash(event.word);
    auto& slot = slot_for(hash, event.word);
    if (slot.number != 0) {
        play_again(cards_[slot.number - 1], event);
    } else if (event.outcome != Outcome::won) {
        cards_.push_back({event, 0, event.date});
        slot = {hash, static_cast<std::uint32_t>(cards_.size())};
        if (2 * cards_.size() > slots_.size())
            grow_index();
    }
}

Progress::Slot& Progress::slot_for(std::uint32_t hash, std::string_view word) {
    for (auto place = hash;; ++place) {
        auto& slot = slots_[place & (slots_.size() - 1)];
        if (slot.number == 0 ||
            (slot.hash == hash && is_same_word(cards_[slot.number - 1].last_miss.word, word)))
            return slot;
    }
}

void Progress::grow_index() {
    // No card has an empty word, so each finds a free slot.
    for (const auto slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size())))
        if (slot.number != 0)
            slot_for(slot.hash, {}) = slot;
}

} // namespace lexicade
