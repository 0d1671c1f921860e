#pragma once

#include "lexicade/store/store.hpp"
#include "lexicade/study/card.hpp"
#include "lexicade/study/settings.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace lexicade {

std::uint32_t hash_of_word(std::string_view word);

/// What the history says of a player's list as it was last read.
struct NotedList {
    int size = 0;
    std::string hash;
    /// Empty if only release 2.0 has read it.
    WordHashes words;
    bool removed = false;

    bool has(std::string_view word) const;
};

/// The history, as what it says of each word and each list.
class Progress {
public:
    void add(const Event& event, Date date);

    /// Every card that does not rest, in the order of first meeting.
    std::vector<const Card*> cards() const;
    /// In that order, and with those that rest.
    std::vector<const Card*> cards_of(const ListId& list) const;
    std::vector<ListId> lists_with_cards() const;
    /// Those of that kind and name, from any source and in either direction.
    std::vector<ListId> lists_with_cards(ListId::Kind kind, const std::string& name) const;
    bool has_cards(const ListId& list) const;
    /// Every list that has cards and was last read with those words, and perhaps a few others.
    std::vector<ListId> likely_twins(const NotedList& words) const;
    /// Null for a word that is new.
    const Card* card_of(const ListId& list, std::string_view word) const;
    /// Whether it was ever won by guessed letters while it was new, which gave it no card.
    bool was_guessed(const ListId& list, std::string_view word) const;

    const std::map<ListId, NotedList>& lists() const { return lists_; }
    bool was_removed(const ListId& list) const {
        return lists_.contains(list) && lists_.at(list).removed;
    }
    /// How each file was last read, in either direction.
    const std::map<ListId, ReadOptions>& readings() const { return readings_; }
    /// The last that the player accepted for each file, by its full path.
    const std::map<std::string, ReadOptions>& accepted_readings() const {
        return accepted_readings_;
    }
    /// The list that lessons last took their new words from.
    const std::optional<ListId>& lesson_list() const { return lesson_list_; }
    const StudySettings& settings() const { return settings_; }

private:
    void add_word(const WordEvent& event, Date date);
    void add_to_any_list(const WordEvent& event, Date date);
    void add_card(const CardEvent& event);
    void undo(const UndoEvent& event);
    void follow(const FollowEvent& event);
    void take_over(const TakeoverEvent& event);
    void note(const ListEvent& event);
    /// Null if the history does not say which words the list has.
    const NotedList* with_words(const ListId& list) const;
    void rest_or_wake(Card& card) const;
    void index_as_twin(const ListId& list);

    /// A card that has gone leaves its place empty.
    std::deque<std::optional<Card>> cards_;
    /// For each list, the place of each word's card, by word_identity.
    std::map<ListId, std::unordered_map<std::string, std::size_t>> places_;
    std::map<ListId, NotedList> lists_;
    /// Lists that have had cards, under a fingerprint of each version of their words.
    std::map<std::string, std::set<ListId>> twins_;
    std::map<ListId, ReadOptions> readings_;
    std::map<std::string, ReadOptions> accepted_readings_;
    std::map<ListId, std::set<std::string>> guessed_;
    std::optional<ListId> lesson_list_;
    StudySettings settings_;
};

/// Without its words, it has no cards.
Progress read_progress(Store& store, Words words = Words::read);

} // namespace lexicade
