#pragma once

#include "lexicade/store/history.hpp"

#include <array>
#include <map>
#include <unordered_map>

namespace lexicade {

/// The days that a word rests after each right answer. The answer after the last makes it known.
constexpr std::array<int, 4> rest_days{1, 3, 7, 21};

/// What the player has made of one word of one list.
struct Card {
    ListId list;
    Entry entry;
    bool known = false;
    /// Right answers, each on a day when it was due, since it was last a word to learn.
    std::size_t step = 0;
    /// The day on which it reached that step.
    Date since;

    Date due_date() const;
    bool is_due(Date day) const;
};

/// The history, as what it says of each word.
class Progress {
public:
    explicit Progress(const History& history);

    /// Every word met, in the order of first meeting.
    std::vector<const Card*> cards() const;
    /// Null if the word has not been met in that list.
    const Card* card_of(const ListId& list, std::string_view word) const;

private:
    void apply(const WordEvent& event, Date date);
    void apply_to_any_list(const WordEvent& event, Date date);
    void apply(const FollowEvent& event);

    /// A card that has gone leaves its place empty.
    std::vector<std::optional<Card>> cards_;
    /// For each list, the place of each word's card, by word_identity.
    std::map<ListId, std::unordered_map<std::string, std::size_t>> places_;
};

/// The events that make a list's cards follow its file, which may have been mended since they were
/// made: a changed clue is taken over, and the card of a word that has gone moves to a new word
/// with the same clue.
std::vector<Event> follow_list(const Progress& progress, const ListId& list,
                               const std::vector<Entry>& entries);

} // namespace lexicade
