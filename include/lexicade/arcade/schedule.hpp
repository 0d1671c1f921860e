#pragma once

#include "lexicade/arcade/ledger.hpp"

#include <array>
#include <cstdint>
#include <deque>

namespace lexicade {

constexpr std::string_view review_source = "review";
constexpr std::string_view own_list_source = "own";

/// The days that a word rests after each right answer. The one after the last makes it learnt.
constexpr std::array<int, 4> review_intervals{1, 3, 7, 21};

/// A word that has been missed or flipped.
struct Card {
    /// A miss in review keeps the source of the one before, and one without a clue its clue.
    WordEvent last_miss;
    std::size_t right_answers;
    Date due;

    bool learnt() const { return right_answers > review_intervals.size(); }
    bool is_due(Date today) const { return !learnt() && due <= today; }
};

/// The history, and what it says of each word.
class Progress {
public:
    /// `on_word` sees every word played, for callers that count more than cards.
    explicit Progress(Ledger& ledger, const OnWord& on_word = {});

    const History& history() const { return history_; }
    /// In the order in which they were first missed.
    const std::deque<Card>& cards() const { return cards_; }
    std::optional<Date> next_due() const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// The card's place plus one, or 0 if the slot is free.
        std::uint32_t number = 0;
    };

    void add(const WordEvent& event);
    Slot& slot_for(std::uint32_t hash, std::string_view word);
    void grow_index();

    std::deque<Card> cards_;
    /// A hash table with open addressing. The menu looks up every word ever played, and
    /// std::unordered_map took twice as long.
    std::vector<Slot> slots_ = std::vector<Slot>(256);
    History history_;
};

} // namespace lexicade
