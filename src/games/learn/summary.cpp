#include "lexicade/games/learn/summary.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/quiz/words_to_learn.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>

namespace lexicade::learn {
namespace {

std::string is_or_are(std::size_t words) {
    return count_of(static_cast<long long>(words), "word") + (words == 1 ? " is" : " are");
}

Page moved_up_tab(const LessonResults& results) {
    Glossary moved{"Moved up"};
    std::size_t words_moved = 0;
    for (auto step = step_count; step > 0; --step) {
        const auto& words = results.moved_up.at(step);
        words_moved += words.size();
        if (!words.empty())
            moved.terms.push_back(
                {step == step_count ? "Known" : "Back " + days_from_now(rest_days.at(step - 1)),
                 join(words, ", ")});
    }
    return words_moved == 0 ? Page{} : Page{quiz::counted_tab(moved.caption, words_moved), moved};
}

Scorecard lesson_card(const LessonResults& results, std::size_t due, std::size_t due_tomorrow) {
    Scorecard card{results.right_answers,
                   results.right_answers == 1 ? "right answer" : "right answers"};
    if (results.new_words > 0)
        card.figures.push_back({"New words", std::to_string(results.new_words),
                                std::to_string(results.known_at_once) + " known at first sight"});
    if (results.checks > 0)
        card.figures.push_back({"Checked", std::to_string(results.checks),
                                std::to_string(results.checks_passed) + " still known"});
    if (due > 0)
        card.figures.push_back({"Still due", std::to_string(due)});
    card.figures.push_back({"Due tomorrow", std::to_string(due_tomorrow)});
    return card;
}

} // namespace

void LessonResults::count(const std::optional<Card>& before, const Card& after,
                          const WordEvent& event) {
    right_answers += event.outcome == Outcome::won ? 1 : 0;
    times_taught += event.is_to_learn() ? 1 : 0;
    const Term term{event.entry.word, event.entry.clue};
    if (event.is_to_learn() && std::ranges::count(taught, term) == 0)
        taught.push_back(term);
    // A word that is marked known from its card was counted when it was asked.
    if (after.times_asked > (before ? before->times_asked : 0) + 1) {
        if (before && !before->known)
            moved_up.back().push_back(after.entry.word);
    } else if (before && before->known) {
        ++checks;
        checks_passed += after.known ? 1 : 0;
    } else if (!before && after.step == 0) {
        ++new_words;
        known_at_once += after.known ? 1 : 0;
    } else if (!before || after.known || after.step > before->step) {
        new_words += before ? 0 : 1;
        moved_up.at(after.known ? step_count : after.step).push_back(after.entry.word);
    }
}

void add_summary(GameOver& over, const LessonResults& results, const Progress& progress,
                 const std::optional<ListId>& list, Date day) {
    const auto due = due_cards(progress, list, day).size();
    const auto due_tomorrow = due_cards(progress, list, day + std::chrono::days(1)).size();
    const auto moved = moved_up_tab(results);
    // A lesson in which nothing was answered has no number worth showing.
    if (results.right_answers + results.times_taught > 0 || !moved.empty())
        over.scorecard = lesson_card(results, due, due_tomorrow);
    over.summary += moved;

    const auto say = [&](std::string text, Tone tone) {
        over.summary.emplace_back(
            Text{.text = std::move(text), .tone = tone, .plain_only = over.scorecard.has_value()});
    };
    if (results.known_at_once > 0)
        say("You knew " + count_of(results.known_at_once, "new word") + " at first sight.",
            Tone::normal);
    if (results.checks > 0)
        say("You still knew " + std::to_string(results.checks_passed) + " of " +
                count_of(results.checks, "word") + " checked.",
            Tone::normal);
    if (due > 0)
        say(is_or_are(due) + " still due.", Tone::normal);
    say(is_or_are(due_tomorrow) + " due tomorrow.", Tone::strong);
    if (!results.taught.empty())
        over.summary += {quiz::counted_tab("Taught", results.taught.size()),
                         Glossary{"Taught", results.taught}};
}

std::string days_from_now(long long days) {
    return days == 1 ? "tomorrow" : "in " + count_of(days, "day");
}

} // namespace lexicade::learn
