#include "lexicade/quiz/words_to_learn.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/quiz/capitals.hpp"

namespace lexicade::quiz {

void add_words_to_learn(GameOver& over, const std::vector<WordEvent>& played, const WordEvent& last,
                        const std::string& advice) {
    Glossary to_learn{"Words to learn"};
    for (const auto& word : played)
        if (word.is_to_learn())
            to_learn.terms.push_back({word.entry.word, word.entry.clue});
    const auto word = in_case(last.entry.word, last.capitals);
    const auto& clue = last.entry.clue;
    if (last.outcome == Outcome::left)
        over.last_move = {Text{.text = "The last word was " +
                                       (clue.empty() ? with_full_stop(word) : word + ": " + clue),
                               .screen_only = true}};

    auto& page = over.summary;
    page.emplace_back(counted_tab(to_learn.caption, to_learn.terms.size()));
    if (!advice.empty())
        page.emplace_back(Text{advice, Tone::advice});
    if (!to_learn.terms.empty())
        page.emplace_back(to_learn);
    else if (advice.empty())
        page.emplace_back(Text{.text = "None from this game.", .screen_only = true});
    if (!last.is_to_learn())
        page += over.last_move;
}

Tab counted_tab(const std::string& title, std::size_t count) {
    return {title + " (" + std::to_string(count) + ')'};
}

Figure time_figure(std::string label, Milliseconds time, const std::vector<Lap>& laps) {
    Figure figure{std::move(label), format_thousandths(time.count(), 1) + 's'};
    Milliseconds on_words(0);
    for (const auto& lap : laps)
        on_words += lap.time;
    if (laps.size() > 1)
        figure.detail = format_thousandths(on_words.count() / length_of(laps), 1) + "s a word";
    return figure;
}

Figure streak_figure(int best_streak) {
    const auto count = std::to_string(best_streak);
    return {"Best streak", count, "",
            best_streak > 1 ? "Your best streak was " + count + " in a row." : ""};
}

} // namespace lexicade::quiz
