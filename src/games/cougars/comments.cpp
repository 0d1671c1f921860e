#include "lexicade/games/cougars/comments.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

bool is_win(const Step& step) {
    return step.turn.result.cats == length_of(step.turn.guess);
}

/// Whether it would leave no more than this many times what the coach's own guess would.
bool is_within(const Step& step, double factor) {
    return step.average_left <= factor * step.average_left_by_advised;
}

bool is_strong(const Step& step) {
    return is_within(step, 1.25);
}

/// 1 for good luck, -1 for bad, and 0 for about what the guess deserved.
int luck_of(const Step& step) {
    if (is_win(step))
        return step.words_before > 2 ? 1 : 0;
    if (2 * step.words_after < step.average_left)
        return 1;
    return step.words_after > 1.25 * step.average_left + 1 ? -1 : 0;
}

std::string comment_on_skill(const Coach& coach, const Step& step) {
    const auto advised = to_upper(coach.lexicon().spelling(step.advised));
    if (step.words_before == 1)
        return is_win(step) ? "It was the only word left." : "Only " + advised + " could fit.";
    if (is_strong(step))
        return step.could_win || &step == coach.steps().data() ? "A strong guess."
                                                               : "A good probe.";
    if (is_within(step, 1.75))
        return "A fair guess.";
    return advised + " would have told you more.";
}

std::string comment_on_luck(const Step& step) {
    if (luck_of(step) == 0)
        return {};
    if (is_win(step))
        return " Lucky: 1 in " + std::to_string(step.words_before) + '.';
    return luck_of(step) > 0 ? " Lucky!" : " Bad luck.";
}

} // namespace

Table comments_on(const Coach& coach) {
    using Align = Column::Align;
    Table table{
        .columns = {
            {"Guess"}, {"Result", Align::left, true}, {"Words", Align::right}, {"The coach says"}}};
    for (const auto& step : coach.steps()) {
        const auto guess = to_upper(step.spelling);
        const auto comment = comment_on_skill(coach, step) + comment_on_luck(step);
        const auto left = is_win(step) ? "" : std::to_string(step.words_after);
        auto sentence =
            guess +
            (is_win(step) ? " won. " : " left " + count_of(step.words_after, "word") + ". ");
        table.rows.push_back(
            {{guess, step.turn.result.text(), left, comment}, sentence += comment});
    }
    return table;
}

std::string verdict_on(const Coach& coach) {
    const auto& steps = coach.steps();
    int luck = 0;
    for (const auto& step : steps)
        luck += luck_of(step);
    const auto strong = std::ranges::count_if(steps, is_strong);
    auto verdict =
        "Skill: " + count_of(strong, "strong guess") + " in " + std::to_string(steps.size()) + ". ";
    if (luck == 0)
        return verdict + "Luck was even.";
    return verdict + (luck > 0 ? "Luck was with you." : "Luck was against you.");
}

} // namespace lexicade::cougars
