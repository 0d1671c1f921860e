#pragma once

#include "lexicade/study/counts.hpp"

#include <climits>

// How much a day's lessons take. docs/learning.md has the reasons for the numbers.
namespace lexicade {

constexpr int checks_a_day = 5;
/// Before an exam, these days are kept for words that have been met.
constexpr std::chrono::days last_week(7);

/// How much more a day may take.
struct Room {
    /// Different words.
    int words = INT_MAX;
    /// New words, and those of them that may prove unknown.
    int new_words = INT_MAX;
    int unknown = INT_MAX;

    bool takes_new_words() const { return words > 0 && new_words > 0 && unknown > 0; }
};

/// A whole day's, at the number of new words that the player has set.
Room daily_room(const Progress& progress);
/// What the day's lessons have left of that.
Room room_left(const Progress& progress, Date day);

/// For a lesson that takes its new words from that list. If the list has an exam, the day's share
/// of its words is the only limit. `afresh` counts nothing that the day has taken already.
Room room_for_list(const Progress& progress, const ListCounts& counts, Date day, bool afresh);

/// When a list's unseen words will have been met, with a lesson every day.
struct Pace {
    std::optional<Date> exam;
    /// With no exam, this is a guess from the share of its words that have proved unknown.
    int words_a_day;
    Date all_met;
};

Pace pace_of(const Progress& progress, const ListCounts& counts, Date day);

/// "Exam on 12 April: 12 new words a day, until 4 April."
std::string describe_pace(const Progress& progress, const ListCounts& counts, Date day);

/// The known words to be checked.
struct Checks {
    /// As many as the day still allows, if it has room for them.
    std::vector<const Card*> routine;
    /// In the last week before an exam, every word of its list that has not yet been checked in it.
    std::vector<const Card*> for_exam;
};

/// Of one list or of all.
Checks checks_on(const Progress& progress, const std::optional<ListId>& list, Date day);

} // namespace lexicade
