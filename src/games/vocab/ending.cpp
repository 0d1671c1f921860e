#include "lexicade/games/vocab/ending.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/options.hpp"
#include "lexicade/quiz/words_to_learn.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>

namespace lexicade::vocab {

GameOver game_over(const ListId& list, const std::vector<WordEvent>& played, bool out_of_lives) {
    GameOver over{{played.back().outcome == Outcome::left ? "Game over" : "Finished"}};
    if (out_of_lives)
        over.headline = {"Game over", Tone::bad};
    const auto unknown = static_cast<int>(std::ranges::count_if(played, &WordEvent::is_to_learn));
    quiz::add_words_to_learn(over, played, played.back(),
                             level_advice(list, length_of(played), unknown));
    return over;
}

GameOver test_over(const std::vector<WordEvent>& played, const std::vector<std::string>& typed,
                   int marks, int questions) {
    GameOver over{
        {"Test over"},
        {Text{.text = std::to_string(marks) + " of " + std::to_string(questions) + " right.",
              .plain_only = true}}};
    Table table{"Words to learn", {{"You wrote"}, {"Answer"}, {"Meaning", {}, true}}};
    for (std::size_t index = 0; index < played.size(); ++index) {
        const auto& entry = played[index].entry;
        const bool passed = played[index].outcome == Outcome::flipped;
        if (played[index].is_to_learn())
            table.rows.push_back({{passed ? "-" : typed[index], entry.word, entry.clue},
                                  (passed ? "You passed" : "You wrote " + typed[index]) +
                                      "; the answer is " + with_full_stop(entry.word)});
    }
    over.summary.emplace_back(quiz::counted_tab("Corrections", table.rows.size()));
    if (table.rows.empty())
        over.summary.emplace_back(Text{.text = "Nothing to correct.", .screen_only = true});
    else
        over.summary.emplace_back(std::move(table));
    return over;
}

Scorecard scorecard(const std::vector<WordEvent>& played, const std::vector<Milliseconds>& ended_at,
                    int dealt, Milliseconds time) {
    Scorecard card;
    int streak = 0;
    int best_streak = 0;
    for (std::size_t index = 0; index < ended_at.size(); ++index) {
        const bool won = played[index].outcome == Outcome::won;
        const auto began_at = index == 0 ? Milliseconds(0) : ended_at[index - 1];
        card.laps.push_back({ended_at[index] - began_at, played[index].outcome});
        card.number += won ? 1 : 0;
        streak = won ? streak + 1 : 0;
        best_streak = std::max(best_streak, streak);
    }
    card.caption = (card.number == 1 ? "mark of " : "marks of ") + std::to_string(dealt);
    card.figures = {quiz::time_figure("Time", time, card.laps), quiz::streak_figure(best_streak)};
    return card;
}

std::optional<ClassResult> class_result(const GameSpec& spec, int marks, int questions,
                                        const std::vector<WordEvent>& played) {
    if (spec.list.kind != ListId::Kind::of_class)
        return std::nullopt;
    ClassResult result{.is_test = is_test(spec),
                       .marks = marks,
                       .questions = is_test(spec) ? questions : 0,
                       .reversed = spec.list.reversed,
                       .dictated = is_dictation(spec)};
    for (const auto& word : played)
        if (word.outcome != Outcome::left || word.is_to_learn())
            result.words.push_back(
                {spec.list.reversed ? word.entry.clue : word.entry.word, word.is_to_learn()});
    return result;
}

} // namespace lexicade::vocab
