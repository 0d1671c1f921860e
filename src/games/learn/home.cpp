#include "lexicade/games/learn/home.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/learn/my_words.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/study/pace.hpp"

#include <algorithm>

namespace lexicade::learn {
namespace {

Menu first_lesson_menu(const GameSpec& lesson) {
    Menu menu{"Learn", {Text{"Which list will you learn from?", Tone::strong}}};
    for (const auto& list : shipped_lists) {
        auto spec = lesson;
        spec.list = id_of(list);
        spec.options.emplace(due_from_any_list_option, "");
        menu.items.push_back({{std::to_string(menu.items.size() + 1), std::string(list.title),
                               std::string(list.use)},
                              spec});
    }
    return menu;
}

int checks_within(Room room, const Progress& progress, Date day) {
    const auto checks = checks_on(progress, std::nullopt, day);
    return std::clamp(room.words, 0, length_of(checks.routine)) + length_of(checks.for_exam);
}

Choice todays_lesson(const Progress& progress, int due, Date day) {
    const auto lesson = [](Task task, std::string detail, std::vector<std::string> briefs) {
        return Choice{"l", "Lesson", std::move(detail), std::move(briefs), task};
    };
    const auto& list = progress.lesson_list();
    const auto counts = list ? count_unread_list(progress, *list, day) : std::nullopt;
    const auto room =
        counts ? room_for_list(progress, *counts, day, false) : room_left(progress, day);
    const bool all_met = counts && counts->unseen == 0;
    const bool new_words = due < room.words && room.takes_new_words() && !all_met;
    if (due > 0 && room.words > 0) {
        const auto words = std::to_string(std::min(due, room.words)) + " due";
        return lesson(Task::to_do, words + (new_words ? ", then new words" : ""), {words});
    }
    if (new_words && !list)
        return lesson(Task::to_do, "Ten minutes a day", {"Ten minutes", "10 min"});
    if (new_words)
        return lesson(Task::to_do, "New words", {"To do"});
    if (const int count = checks_within(room, progress, day); count > 0)
        return lesson(Task::to_do, std::to_string(count) + " to check", {"To do"});
    const bool had_room = room.takes_new_words() && all_met;
    return lesson(Task::done, had_room ? "Every word met" : "Done for today", {"Done"});
}

/// One whose exam still has new words for today.
std::optional<ListId> exam_list_to_do(const Progress& progress, Date day) {
    for (const auto& list : progress.settings().lists_with_exams(day))
        if (const auto counts = count_unread_list(progress, list, day);
            counts && counts->unseen > 0 && !progress.was_removed(list) &&
            room_for_list(progress, *counts, day, false).takes_new_words())
            return list;
    return std::nullopt;
}

/// An exam's words come before those of the list that was last learnt from.
MenuItem lesson_item(const Overview& overview, GameSpec lesson, int due, Date day) {
    const auto exam = exam_list_to_do(overview.progress, day);
    if (!exam)
        return {todays_lesson(overview.progress, due, day),
                lesson_or_choice(overview.history, lesson)};
    lesson.list = *exam;
    lesson.options.emplace(due_from_any_list_option, "");
    return {{"l", "Lesson", "New words for your exam", {"For your exam", "Exam"}, Task::to_do},
            lesson};
}

} // namespace

std::vector<MenuItem> home_items(Context& context, const Overview& overview, Now now) {
    const Date day = now.study_day();
    const auto cards = overview.progress.cards();
    const auto known = std::ranges::count_if(cards, &Card::known);
    const auto due = static_cast<int>(
        std::ranges::count_if(cards, [day](const Card* card) { return card->is_due(day); }));
    Choice review{"r", "Review", due == 0 ? "Nothing due" : count_of(due, "word") + " due"};
    if (const int checks =
            due == 0 ? checks_within(room_left(overview.progress, day), overview.progress, day) : 0;
        checks > 0)
        review.detail = std::to_string(checks) + " to check";
    if (!overview.last_played)
        review = {"r", "Review", "Missed words come back here", {"Missed words"}};
    Choice my_words{"w", "My words", std::to_string(std::ssize(cards) - known) + " being learnt"};
    if (known == std::ssize(cards))
        my_words = {"w", "My words", "None being learnt yet", {"None yet"}};
    const auto lesson = context.new_spec(learn_id, {});
    const auto due_words = context.new_spec(review_id, {});
    // With no cards, opening the first of them says so.
    const Target first_card = context.new_spec(my_words_id, {});
    return {
        lesson_item(overview, lesson, due, day),
        {review, due_words},
        {my_words, cards.empty() ? first_card : my_words_menu},
    };
}

Glossary about() {
    return {"Lessons",
            {{"Lesson", "the words that are due, then new ones, with a card for each you miss"},
             {"Review", "only the words that are due"},
             {"My words", "every word that you have met, the hardest first"},
             {"Lists", "learn, play or test any list, and set its pace or your exam's date"}}};
}

Target lesson_or_choice(const History& history, const GameSpec& lesson) {
    const auto chose_a_list = [](const DatedEvent& dated) {
        return holds_alternative<LessonEvent>(dated.event);
    };
    if (std::ranges::any_of(history, chose_a_list))
        return lesson;
    return [lesson](Context&, Now) { return first_lesson_menu(lesson); };
}

} // namespace lexicade::learn
