#include "lexicade/study/progress.hpp"

#include <unordered_set>

namespace lexicade {
namespace {

/// A list that gives a word no clue does not take away the one that its card has.
Entry updated(Entry old_entry, const Entry& entry) {
    if (!entry.clue.empty())
        return entry;
    old_entry.word = entry.word;
    return old_entry;
}

void play_again(Card& card, const WordEvent& event, Date date) {
    card.entry = updated(std::move(card.entry), event.entry);
    if (event.is_to_learn()) {
        card.known = false;
        card.step = 0;
        card.since = date;
    } else if (card.is_due(date)) {
        // An answer before its day would show short memory, not long.
        card.known = ++card.step > rest_days.size();
        card.since = date;
    }
}

} // namespace

Date Card::due_date() const {
    return since + std::chrono::days(step == 0 || known ? 0 : rest_days.at(step - 1));
}

bool Card::is_due(Date day) const {
    // A card from the future was played under a wrong calendar, and must not wait for it.
    return !known && (day >= due_date() || day < since);
}

Progress::Progress(const History& history) {
    for (const auto& dated : history) {
        if (const auto* word = std::get_if<WordEvent>(&dated.event))
            apply(*word, dated.date);
        else if (const auto* follow = std::get_if<FollowEvent>(&dated.event))
            apply(*follow);
    }
}

std::vector<const Card*> Progress::cards() const {
    std::vector<const Card*> cards;
    for (const auto& card : cards_)
        if (card)
            cards.push_back(&*card);
    return cards;
}

const Card* Progress::card_of(const ListId& list, std::string_view word) const {
    const auto words = places_.find(list);
    if (words == places_.end())
        return nullptr;
    const auto place = words->second.find(word_identity(word));
    return place == words->second.end() ? nullptr : &*cards_[place->second];
}

void Progress::apply(const WordEvent& event, Date date) {
    if (event.list.kind == ListId::Kind::unrecorded && event.list.name == "review")
        return apply_to_any_list(event, date);
    const auto [place, is_new] =
        places_[event.list].try_emplace(word_identity(event.entry.word), cards_.size());
    if (is_new)
        cards_.emplace_back(Card{event.list, event.entry, !event.is_to_learn(), 0, date});
    else
        play_again(*cards_[place->second], event, date);
}

/// Release 1.0 had one card for a word, whichever list it came from.
void Progress::apply_to_any_list(const WordEvent& event, Date date) {
    const auto identity = word_identity(event.entry.word);
    for (const auto& [list, words] : places_)
        if (const auto place = words.find(identity);
            place != words.end() && !cards_[place->second]->known)
            play_again(*cards_[place->second], event, date);
}

void Progress::apply(const FollowEvent& event) {
    const auto old_place = places_[event.old_list].extract(word_identity(event.old_word));
    if (old_place.empty())
        return;
    auto& card = cards_[old_place.mapped()];
    card->list = event.list;
    card->entry = updated(std::move(card->entry), event.entry);
    if (!places_[event.list]
             .try_emplace(word_identity(event.entry.word), old_place.mapped())
             .second)
        card.reset();
}

std::vector<Event> follow_list(const Progress& progress, const ListId& list,
                               const std::vector<Entry>& entries) {
    if (progress.cards().empty())
        return {};
    const ListId own_lists_of_1_0{ListId::Kind::unrecorded, "own"};
    std::vector<Event> events;
    std::unordered_set<const Card*> still_listed;
    std::vector<const Entry*> new_entries;
    for (const auto& entry : entries) {
        const Card* card = progress.card_of(list, entry.word);
        const Card* from_1_0 = progress.card_of(own_lists_of_1_0, entry.word);
        if (card != nullptr) {
            still_listed.insert(card);
            if (updated(card->entry, entry) != card->entry)
                events.emplace_back(FollowEvent{list, entry.word, list, entry});
        } else if (from_1_0 != nullptr && !from_1_0->known && from_1_0->entry.clue == entry.clue) {
            events.emplace_back(FollowEvent{own_lists_of_1_0, entry.word, list, entry});
        } else if (!entry.clue.empty()) {
            new_entries.push_back(&entry);
        }
    }

    std::unordered_multimap<std::string, const Card*> gone_by_clue;
    for (const Card* card : progress.cards())
        if (card->list == list && !still_listed.contains(card))
            gone_by_clue.emplace(card->entry.clue, card);
    for (const Entry* entry : new_entries)
        if (const auto gone = gone_by_clue.extract(entry->clue))
            events.emplace_back(FollowEvent{list, gone.mapped()->entry.word, list, *entry});
    return events;
}

} // namespace lexicade
