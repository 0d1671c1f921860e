#include "lexicade/games/learn/summary.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/study/lesson.hpp"

namespace lexicade::learn {
namespace {

std::string is_or_are(std::size_t words) {
    return count_of(static_cast<long long>(words), "word") + (words == 1 ? " is" : " are");
}

} // namespace

void LessonResults::count(const std::optional<Card>& before, const Card& after,
                          const WordEvent& event) {
    right_answers += event.outcome == Outcome::won ? 1 : 0;
    times_taught += event.is_to_learn() ? 1 : 0;
    if (!before) {
        // A new word that is marked known from its card was counted when it was first asked.
        const bool first_asked = after.times_asked == 1;
        new_words += first_asked ? 1 : 0;
        known_at_once += first_asked && after.known ? 1 : 0;
    } else if (after.known || after.step > before->step) {
        moved_up.at(after.known ? step_count : after.step).push_back(after.entry.word);
    }
}

Page summary_page(const LessonResults& results, const Progress& progress,
                  const std::optional<ListId>& list, Date day) {
    Page page;
    Glossary moved{"Moved up"};
    for (auto step = step_count; step > 0; --step)
        if (const auto& words = results.moved_up.at(step); !words.empty())
            moved.terms.push_back(
                {step == step_count ? "Known" : "Back " + days_from_now(rest_days.at(step - 1)),
                 join(words, ", ")});
    if (!moved.terms.empty())
        page.emplace_back(std::move(moved));
    if (results.known_at_once > 0)
        page.emplace_back(
            Text{"You knew " + count_of(results.known_at_once, "new word") + " at first sight."});

    if (const auto due = due_cards(progress, list, day).size(); due > 0)
        page.emplace_back(Text{is_or_are(due) + " still due."});
    page.emplace_back(Text{is_or_are(due_cards(progress, list, day + std::chrono::days(1)).size()) +
                               " due tomorrow.",
                           Tone::strong});
    return page;
}

std::string days_from_now(long long days) {
    return days == 1 ? "tomorrow" : "in " + count_of(days, "day");
}

} // namespace lexicade::learn
