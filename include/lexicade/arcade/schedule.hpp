#pragma once

#include "lexicade/store/history.hpp"

#include <array>

namespace lexicade {

constexpr std::string_view review_source = "review";
constexpr std::string_view own_list_source = "own";

/// The days that a word rests after each right answer. The one after the last makes it learnt.
constexpr std::array<int, 4> review_intervals{1, 3, 7, 21};

/// A word that has been missed or flipped. It points into the history that it was read from.
struct Card {
    const WordEvent* last_miss;
    std::string_view source;
    std::size_t right_answers;
    Date due;

    bool learnt() const { return right_answers > review_intervals.size(); }
    bool is_due(Date today) const { return !learnt() && due <= today; }
};

/// In the order in which they were first missed.
std::vector<Card> cards_in(const History& history);

std::optional<Date> next_due(const std::vector<Card>& cards);

} // namespace lexicade
