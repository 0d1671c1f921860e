#include "lexicade/study/progress.hpp"

#include "lexicade/core/random.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade {
namespace {

/// A list that gives a word no clue does not take away the one that its card has.
void update(Entry& kept, const Entry& listed) {
    if (listed.clue.empty() && !kept.clue.empty()) {
        kept.word = listed.word;
        kept.whole = listed.whole;
    } else {
        kept = listed;
    }
}

void play(Card& card, const WordEvent& event, Date date) {
    update(card.entry, event.entry);
    card.play(event, date);
}

/// Release 2.0 noted only the hash.
std::string fingerprint_of(const NotedList& noted) {
    return noted.words.empty()
               ? noted.hash
               : std::to_string(std::accumulate(noted.words.begin(), noted.words.end(), 0ULL));
}

} // namespace

std::uint32_t hash_of_word(std::string_view word) {
    return static_cast<std::uint32_t>(stable_hash(word_identity(word)));
}

bool NotedList::has(std::string_view word) const {
    return std::ranges::binary_search(words, hash_of_word(word));
}

void Progress::add(const Event& event, Date date) {
    if (const auto* word = std::get_if<WordEvent>(&event)) {
        add_word(*word, date);
    } else if (const auto* undone = std::get_if<UndoEvent>(&event)) {
        undo(*undone);
    } else if (const auto* card = std::get_if<CardEvent>(&event)) {
        add_card(*card);
    } else if (const auto* accepted = std::get_if<ReadingEvent>(&event)) {
        accepted_readings_.insert_or_assign(accepted->file.name, accepted->reading);
    } else if (const auto* mended = std::get_if<FollowEvent>(&event)) {
        follow(*mended);
    } else if (const auto* takeover = std::get_if<TakeoverEvent>(&event)) {
        take_over(*takeover);
    } else if (const auto* list = std::get_if<ListEvent>(&event)) {
        note(*list);
    } else if (const auto* lesson = std::get_if<LessonEvent>(&event)) {
        lesson_list_ = lesson->list;
    } else if (const auto* setting = std::get_if<SettingEvent>(&event)) {
        settings_.add(*setting);
    }
}

std::vector<const Card*> Progress::cards() const {
    std::vector<const Card*> cards;
    for (const auto& card : cards_)
        if (card && !card->rests)
            cards.push_back(&*card);
    return cards;
}

std::vector<const Card*> Progress::cards_of(const ListId& list) const {
    std::vector<std::size_t> places;
    if (const auto words = places_.find(list); words != places_.end())
        for (const auto& word : words->second)
            places.push_back(word.second);
    std::ranges::sort(places);
    std::vector<const Card*> cards;
    cards.reserve(places.size());
    for (const auto place : places)
        cards.push_back(&*cards_[place]);
    return cards;
}

std::vector<ListId> Progress::lists_with_cards() const {
    std::vector<ListId> lists;
    for (const auto& [list, words] : places_)
        if (!words.empty())
            lists.push_back(list);
    return lists;
}

std::vector<ListId> Progress::lists_with_cards(ListId::Kind kind, const std::string& name) const {
    std::vector<ListId> lists;
    for (auto list = places_.lower_bound({kind, name});
         list != places_.end() && list->first.kind == kind && list->first.name == name; ++list)
        if (!list->second.empty())
            lists.push_back(list->first);
    return lists;
}

bool Progress::has_cards(const ListId& list) const {
    const auto words = places_.find(list);
    return words != places_.end() && !words->second.empty();
}

std::vector<ListId> Progress::likely_twins(const NotedList& words) const {
    std::set<ListId> lists;
    for (const auto& fingerprint : {fingerprint_of(words), words.hash})
        if (const auto found = twins_.find(fingerprint); found != twins_.end())
            lists.insert(found->second.begin(), found->second.end());
    std::erase_if(lists,
                  [&](const ListId& list) { return !has_cards(list) || !lists_.contains(list); });
    return {lists.begin(), lists.end()};
}

const Card* Progress::card_of(const ListId& list, std::string_view word) const {
    const auto words = places_.find(list);
    if (words == places_.end())
        return nullptr;
    const auto place = words->second.find(word_identity(word));
    return place == words->second.end() ? nullptr : &*cards_[place->second];
}

bool Progress::was_guessed(const ListId& list, std::string_view word) const {
    const auto words = guessed_.find(list);
    return words != guessed_.end() && words->second.contains(word_identity(word));
}

void Progress::add_word(const WordEvent& event, Date date) {
    if (event.list.kind == ListId::Kind::unrecorded && event.list.name == review_id)
        return add_to_any_list(event, date);
    if (event.proof == Proof::guessed && !event.is_to_learn() &&
        card_of(event.list, event.entry.word) == nullptr) {
        guessed_[event.list].insert(word_identity(event.entry.word));
        return;
    }
    auto& places = places_[event.list];
    const auto [place, is_new] = places.try_emplace(word_identity(event.entry.word), cards_.size());
    auto& card = is_new ? cards_.emplace_back(Card{{}, event.list}) : cards_[place->second];
    if (is_new && places.size() == 1)
        index_as_twin(event.list);
    play(*card, event, date);
    card->may_be_misplaced = with_words(event.list) == nullptr;
    rest_or_wake(*card);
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

void Progress::add_card(const CardEvent& event) {
    if (places_[event.list].try_emplace(word_identity(event.entry.word), cards_.size()).second)
        cards_.emplace_back(card_from(event));
    if (places_[event.list].size() == 1)
        index_as_twin(event.list);
}

void Progress::undo(const UndoEvent& event) {
    auto& places = places_[event.list];
    const auto place = places.find(word_identity(event.word));
    if (place == places.end())
        return;
    auto& card = cards_[place->second];
    card->undo(event.outcome);
    if (card->times_asked == 0) {
        card.reset();
        places.erase(place);
    }
}

void Progress::follow(const FollowEvent& event) {
    auto& old_places = places_[event.old_list];
    const auto old_place = old_places.find(word_identity(event.old_word));
    if (old_place == old_places.end())
        return;
    auto place = old_place->second;
    const auto identity = word_identity(event.entry.word);
    const bool is_correction = event.old_list == event.list && old_place->first != identity;
    if (is_correction && with_words(event.list) != nullptr) {
        // The old card stays and rests, in case the change is taken back.
        cards_.push_back(cards_[place]);
        place = cards_.size() - 1;
    } else {
        old_places.erase(old_place);
    }
    auto& card = cards_[place];
    card->list = event.list;
    update(card->entry, event.entry);
    rest_or_wake(*card);
    if (!places_[event.list].try_emplace(identity, place).second)
        card.reset();
    if (places_[event.list].size() == 1)
        index_as_twin(event.list);
}

void Progress::take_over(const TakeoverEvent& event) {
    if (auto noted = lists_.extract(event.old_list))
        lists_.try_emplace(event.list, std::move(noted.mapped()));
    if (const auto old_places = places_.extract(event.old_list)) {
        for (const auto& [identity, place] : old_places.mapped()) {
            cards_[place]->list = event.list;
            rest_or_wake(*cards_[place]);
            if (!places_[event.list].try_emplace(identity, place).second)
                cards_[place].reset();
        }
    }
    if (lesson_list_ == event.old_list)
        lesson_list_ = event.list;
    settings_.take_over(event);
    index_as_twin(event.list);
}

void Progress::note(const ListEvent& event) {
    auto& noted = lists_[event.list];
    WordHashes kept;
    std::ranges::set_difference(noted.words, event.went, std::back_inserter(kept));
    noted = {.size = event.words, .hash = event.hash, .removed = event.removed};
    std::ranges::set_union(kept, event.came, std::back_inserter(noted.words));
    if (event.list.kind == ListId::Kind::file)
        readings_.insert_or_assign(event.list.forwards(), event.reading);
    for (const auto& word : places_[event.list])
        rest_or_wake(*cards_[word.second]);
    index_as_twin(event.list);
}

void Progress::index_as_twin(const ListId& list) {
    if (const auto noted = lists_.find(list); noted != lists_.end() && has_cards(list))
        twins_[fingerprint_of(noted->second)].insert(list);
}

const NotedList* Progress::with_words(const ListId& list) const {
    const auto noted = lists_.find(list);
    return noted == lists_.end() || noted->second.words.empty() ? nullptr : &noted->second;
}

void Progress::rest_or_wake(Card& card) const {
    const auto noted = lists_.find(card.list);
    card.rests = noted != lists_.end() &&
                 (noted->second.removed ||
                  (!noted->second.words.empty() && !noted->second.has(card.entry.word)));
}

Progress read_progress(Store& store, Words words) {
    Progress progress;
    store.read_history(words, [&](DatedEvent&& dated) { progress.add(dated.event, dated.date); });
    return progress;
}

} // namespace lexicade
