#include "lexicade/study/progress.hpp"

namespace lexicade {
namespace {

/// A list that gives a word no clue does not take away the one that its card has.
void update(Entry& kept, const Entry& listed) {
    if (listed.clue.empty() && !kept.clue.empty())
        kept.word = listed.word;
    else
        kept = listed;
}

void climb_or_fall(Card& card, const WordEvent& event, Date date) {
    if (event.outcome == Outcome::known) {
        card.known = true;
    } else if (event.is_to_learn()) {
        card.known = false;
        card.step = 0;
        card.since = date;
    } else if (event.outcome == Outcome::won && card.is_due(date)) {
        // An answer before its day would show short memory, not long.
        card.known = ++card.step == step_count;
        card.since = date;
    }
}

void play(Card& card, const WordEvent& event, Date date) {
    update(card.entry, event.entry);
    climb_or_fall(card, event, date);
    if (event.game == learn_id || event.game == review_id) {
        card.last_lesson = date;
        if (card.times_asked == 0 && !card.known)
            card.taken_in = date;
    }
    ++card.times_asked;
}

} // namespace

Date Card::due_date() const {
    return since + std::chrono::days(step == 0 || known ? 0 : rest_days.at(step - 1));
}

bool Card::is_due(Date day) const {
    // A card from the future was played under a wrong calendar, and must not wait for it.
    return !known && (day >= due_date() || day < since);
}

void Progress::add(const Event& event, Date date) {
    if (const auto* word = std::get_if<WordEvent>(&event)) {
        add_word(*word, date);
    } else if (const auto* follow = std::get_if<FollowEvent>(&event)) {
        move_card(*follow);
    } else if (const auto* list = std::get_if<ListEvent>(&event)) {
        lists_.insert_or_assign(list->list, *list);
    } else if (const auto* lesson = std::get_if<LessonEvent>(&event)) {
        lesson_list_ = lesson->list;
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

void Progress::add_word(const WordEvent& event, Date date) {
    if (event.list.kind == ListId::Kind::unrecorded && event.list.name == review_id)
        return add_to_any_list(event, date);
    auto& places = places_[event.list];
    const auto [place, is_new] = places.try_emplace(word_identity(event.entry.word), cards_.size());
    // A new word is taken for known, until the event says otherwise.
    auto& card =
        is_new ? cards_.emplace_back(Card{event.list, {}, true, 0, date}) : cards_[place->second];
    play(*card, event, date);
    if (event.outcome == Outcome::dropped) {
        card.reset();
        places.erase(place);
    }
}

/// Release 1.0 had one card for a word, whichever list it came from.
void Progress::add_to_any_list(const WordEvent& event, Date date) {
    const auto identity = word_identity(event.entry.word);
    for (const auto& [list, words] : places_)
        if (const auto place = words.find(identity);
            place != words.end() && !cards_[place->second]->known)
            play(*cards_[place->second], event, date);
}

void Progress::move_card(const FollowEvent& event) {
    const auto old_place = places_[event.old_list].extract(word_identity(event.old_word));
    if (old_place.empty())
        return;
    auto& card = cards_[old_place.mapped()];
    card->list = event.list;
    update(card->entry, event.entry);
    if (!places_[event.list]
             .try_emplace(word_identity(event.entry.word), old_place.mapped())
             .second)
        card.reset();
}

Progress read_progress(Store& store) {
    Progress progress;
    store.read_history(Words::read,
                       [&](DatedEvent&& dated) { progress.add(dated.event, dated.date); });
    return progress;
}

} // namespace lexicade
