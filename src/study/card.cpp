#include "lexicade/study/card.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace lexicade {
namespace {

/// A right pick may be luck, so the word must still be recalled, after seven days.
constexpr std::size_t step_after_first_pick = 3;

bool has_rested(const Card& card, Date day) {
    // No two time zones are further apart. A card from further ahead was played under a wrong
    // calendar, and must not wait for it.
    constexpr std::chrono::days widest_time_zones(2);
    return day >= card.due_date() || card.since - day > widest_time_zones;
}

void climb_or_fall(Card& card, const WordEvent& event, bool is_check, Date date) {
    if (event.is_to_learn()) {
        card.known = false;
        card.step = card.next_check = 0;
        ++card.times_missed;
    } else if (is_check && date != card.since) {
        card.next_check = std::min(card.next_check + 1, days_to_check.size() - 1);
    } else if (card.times_asked == 0) {
        card.known = event.proof != Proof::picked;
        card.step = card.known ? 0 : step_after_first_pick;
    } else if (event.outcome == Outcome::known && !card.known) {
        card.known = true;
    } else if (event.outcome == Outcome::won && event.proof != Proof::guessed &&
               card.is_due(date)) {
        card.known = ++card.step == step_count;
        card.next_check = card.known ? 1 : 0;
    } else {
        // An answer before its day shows short memory, not long, and guessed letters show none.
        return;
    }
    card.since = date;
}

} // namespace

Date Card::due_date() const {
    if (known)
        return since + std::chrono::days(days_to_check.at(next_check));
    return since + std::chrono::days(step == 0 ? 0 : rest_days.at(step - 1));
}

bool Card::is_due(Date day) const {
    return !known && !rests && (step == 0 || has_rested(*this, day));
}

bool Card::is_to_check(Date day) const {
    return known && !rests && has_rested(*this, day);
}

void Card::play(const WordEvent& event, Date date) {
    before_last = *this;
    was_added = was_added || event.game == add_id;
    const bool in_lesson = event.game == learn_id || event.game == review_id;
    const bool is_new = times_asked == 0;
    const bool is_check = in_lesson && known;
    if (is_new)
        first_met = date;
    if (is_check)
        last_check = date;
    if (in_lesson && is_new && event.is_to_learn())
        taken_in = date;
    // Practice ahead of time takes nothing from the day's lessons.
    if (in_lesson && (is_new || is_check || is_due(date)))
        last_lesson = date;
    climb_or_fall(*this, event, is_check, date);
    last_outcome = event.outcome;
    ++times_asked;
}

void Card::undo(Outcome outcome) {
    if (before_last && last_outcome == outcome)
        static_cast<CardState&>(*this) = *std::exchange(before_last, std::nullopt);
}

Card card_from(const CardEvent& event) {
    Card card{{.since = event.since, .times_asked = 1, .first_met = event.since},
              event.list,
              event.entry};
    card.known = event.rest_days >= rest_days.back();
    card.next_check = card.known ? 1 : 0;
    card.step = static_cast<std::size_t>(std::ranges::upper_bound(rest_days, event.rest_days) -
                                         rest_days.begin());
    return card;
}

bool is_weaker(const Card* one, const Card* other) {
    const auto strength = [](const Card* card) {
        return std::tuple(card->known, card->known ? 0 : card->step, -card->times_missed);
    };
    return strength(one) < strength(other);
}

} // namespace lexicade
