#include "lexicade/study/pace.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade {
namespace {

using Days = std::chrono::days;

int divided_rounding_up(long long count, long long parts) {
    return static_cast<int>((count + parts - 1) / parts);
}

int count_met_on(const Progress& progress, const ListId& list, Date day) {
    return static_cast<int>(std::ranges::count(progress.cards_of(list), day, &Card::first_met));
}

/// Each word that proves unknown comes back six times or so, beside the known ones that are met.
int words_for(int new_words) {
    return new_words * 50 / usual_new_words;
}

int likely_words_a_day(const Progress& progress, const ListId& list) {
    const int new_words = progress.settings().new_words();
    if (progress.settings().teaches_first(list))
        return new_words;
    // Until there is more to go by, every word is taken to be unknown.
    long long met = new_words;
    long long unknown = new_words;
    for (const Card* card : progress.cards_of(list)) {
        ++met;
        unknown += card->times_missed > 0 ? 1 : 0;
    }
    return std::min(static_cast<int>(new_words * met / unknown), words_for(new_words));
}

bool is_checked_for_exam(const Card& card, const StudySettings& settings, Date day) {
    const auto exam = card.known ? settings.exam(card.list, day) : std::nullopt;
    if (!exam || day < *exam - last_week)
        return false;
    const bool asked_only_with_letters = card.next_check == 0;
    return card.since < (asked_only_with_letters ? day : *exam - last_week);
}

} // namespace

Room daily_room(const Progress& progress) {
    const int new_words = progress.settings().new_words();
    return {.words = words_for(new_words), .unknown = new_words};
}

Room room_left(const Progress& progress, Date day) {
    auto room = daily_room(progress);
    for (const Card* card : progress.cards()) {
        room.words -= card->last_lesson == day ? 1 : 0;
        room.unknown -= card->taken_in == day ? 1 : 0;
    }
    return room;
}

Room room_for_list(const Progress& progress, const ListCounts& counts, Date day, bool afresh) {
    if (!progress.settings().exam(counts.list, day))
        return afresh ? daily_room(progress) : room_left(progress, day);
    const int met = afresh ? 0 : count_met_on(progress, counts.list, day);
    return {.new_words = pace_of(progress, counts, day).words_a_day - met};
}

Pace pace_of(const Progress& progress, const ListCounts& counts, Date day) {
    // As it stood this morning, so that the pace does not change in the course of a day.
    const int unseen = counts.unseen + count_met_on(progress, counts.list, day);
    Pace pace{progress.settings().exam(counts.list, day)};
    if (pace.exam) {
        const auto days = std::max(*pace.exam - last_week - day, Days(1));
        pace.words_a_day = std::max(divided_rounding_up(unseen, days.count()), 1);
        pace.all_met = day + std::min(days, Days(unseen)) - Days(1);
    } else {
        pace.words_a_day = likely_words_a_day(progress, counts.list);
        pace.all_met = day + Days(divided_rounding_up(unseen, pace.words_a_day) - 1);
    }
    return pace;
}

std::string describe_pace(const Progress& progress, const ListCounts& counts, Date day) {
    const auto pace = pace_of(progress, counts, day);
    const auto exam = pace.exam ? "Exam on " + date_in_words(*pace.exam, day) + ": " : "";
    if (counts.unseen == 0 && counts.learning() > 0 && pace.exam && day >= *pace.exam - last_week)
        return exam + "go over the words that you are learning with Ahead, or 'review --ahead'.";
    if (counts.unseen == 0)
        return exam + (pace.exam ? "you" : "You") + " have met every word.";
    if (pace.all_met <= day && pace.exam)
        return exam + "meet the last " + count_of(counts.unseen, "word") + " today.";
    if (pace.exam)
        return exam + count_of(pace.words_a_day, "new word") + " a day, until " +
               date_in_words(pace.all_met, day) + '.';
    return "At " + count_of(progress.settings().new_words(), "new word") +
           " a day, you will meet the last " +
           (pace.all_met <= day ? "today" : "by about " + date_in_words(pace.all_met, day)) + '.';
}

Checks checks_on(const Progress& progress, const std::optional<ListId>& list, Date day) {
    Checks checks;
    int allowed = checks_a_day;
    for (const Card* card : progress.cards()) {
        allowed -= card->last_check == day ? 1 : 0;
        // Release 1.0 kept no clue of a word that was won, so there is nothing to ask it by.
        if ((list && card->list != *list) || card->list.kind == ListId::Kind::unrecorded)
            continue;
        if (is_checked_for_exam(*card, progress.settings(), day))
            checks.for_exam.push_back(card);
        else if (card->is_to_check(day))
            checks.routine.push_back(card);
    }
    // More may be waiting than the days allow, and then no word has a second before each has one.
    std::ranges::stable_sort(checks.routine, {}, [](const Card* card) {
        return std::pair(card->last_check.has_value(), card->due_date());
    });
    checks.routine.resize(std::clamp(allowed, 0, length_of(checks.routine)));
    return checks;
}

} // namespace lexicade
