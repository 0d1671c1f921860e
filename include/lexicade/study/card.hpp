#pragma once

#include "lexicade/core/events.hpp"

#include <array>

// One word's way up the ladder. docs/learning.md has the reasons for the numbers.
namespace lexicade {

/// The days that a word rests after each right answer. The answer after the last makes it known.
constexpr std::array<int, 4> rest_days{1, 3, 7, 21};
constexpr std::size_t step_count = rest_days.size() + 1;
/// The days before each check of a known word. The last goes on for ever, and a word that has
/// climbed the ladder skips the first.
constexpr std::array<int, 4> days_to_check{21, 60, 180, 365};

// The games whose words count toward a day's lessons.
constexpr std::string_view learn_id = "learn";
constexpr std::string_view review_id = "review";
/// In a game's place, for a word that the player has asked to learn.
constexpr std::string_view add_id = "add";

/// All that a word's answers have made of its card.
struct CardState {
    bool known = false;
    /// Right answers, each on a day when it was due, since it was last a word to learn.
    std::size_t step = 0;
    /// The day on which it reached that step, became known, or was last checked.
    Date since;
    /// Which of `days_to_check` a known word is waiting for.
    std::size_t next_check = 0;
    int times_asked = 0;
    int times_missed = 0;
    Date first_met;
    std::optional<Date> last_lesson;
    std::optional<Date> last_check;
    /// Set if it was a lesson that first met the word, and found it unknown.
    std::optional<Date> taken_in;
    std::optional<Outcome> last_outcome;
};

/// What the player has made of one word of one list.
struct Card : CardState {
    ListId list;
    Entry entry;
    /// Its word has gone from its list, or its list was removed. It is not asked or counted.
    bool rests = false;
    /// It was last played in a release that could put it in the wrong list.
    bool may_be_misplaced = false;
    /// The player put its word into the list by hand.
    bool was_added = false;
    /// What an undo goes back to.
    std::optional<CardState> before_last;

    /// For a known word, the day of its next check.
    Date due_date() const;
    /// Never true of a known word.
    bool is_due(Date day) const;
    bool is_to_check(Date day) const;

    void play(const WordEvent& event, Date date);
    /// Does nothing unless that was its last outcome.
    void undo(Outcome outcome);
};

/// On the step whose rest matches the other program's, or known from the longest on.
Card card_from(const CardEvent& event);

/// For sorting: the lowest step first, and on one step the word that was missed most often.
bool is_weaker(const Card* one, const Card* other);

} // namespace lexicade
