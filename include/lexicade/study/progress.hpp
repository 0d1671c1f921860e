#pragma once

#include "lexicade/store/store.hpp"

#include <array>
#include <deque>
#include <map>
#include <unordered_map>

namespace lexicade {

/// The days that a word rests after each right answer. The answer after the last makes it known.
constexpr std::array<int, 4> rest_days{1, 3, 7, 21};
constexpr std::size_t step_count = rest_days.size() + 1;

// The games whose words count toward a day's lessons.
constexpr std::string_view learn_id = "learn";
constexpr std::string_view review_id = "review";

/// What the player has made of one word of one list.
struct Card {
    ListId list;
    Entry entry;
    bool known = false;
    /// Right answers, each on a day when it was due, since it was last a word to learn.
    std::size_t step = 0;
    /// The day on which it reached that step.
    Date since;
    int times_asked = 0;
    std::optional<Date> last_lesson;
    /// Set if it was a lesson that first met the word, and found it unknown.
    std::optional<Date> taken_in;
    /// Its word has gone from its list, or its list was removed. It is not asked or counted.
    bool rests = false;
    /// It was last played in a release that could put it in the wrong list.
    bool may_be_misplaced = false;

    Date due_date() const;
    bool is_due(Date day) const;
};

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
    /// Null if the word has not been met in that list.
    const Card* card_of(const ListId& list, std::string_view word) const;

    const std::map<ListId, NotedList>& lists() const { return lists_; }
    /// How each file was last read, in either direction.
    const std::map<ListId, ReadOptions>& readings() const { return readings_; }
    /// The list that lessons last took their new words from.
    const std::optional<ListId>& lesson_list() const { return lesson_list_; }

private:
    void add_word(const WordEvent& event, Date date);
    void add_to_any_list(const WordEvent& event, Date date);
    void follow(const FollowEvent& event);
    void take_over(const TakeoverEvent& event);
    void note(const ListEvent& event);
    /// Null if the history does not say which words the list has.
    const NotedList* with_words(const ListId& list) const;
    void rest_or_wake(Card& card) const;

    /// A card that has gone leaves its place empty.
    std::deque<std::optional<Card>> cards_;
    /// For each list, the place of each word's card, by word_identity.
    std::map<ListId, std::unordered_map<std::string, std::size_t>> places_;
    std::map<ListId, NotedList> lists_;
    std::map<ListId, ReadOptions> readings_;
    std::optional<ListId> lesson_list_;
};

/// Without its words, it has no cards.
Progress read_progress(Store& store, Words words = Words::read);

} // namespace lexicade
