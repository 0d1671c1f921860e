#include "lexicade/games/cougars/review.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/chips.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::cougars {

Drawing review_of(const Sheet& sheet, const Coach& coach) {
    using namespace layout;
    constexpr int narrowest = 38;
    Drawing drawing{std::vector<Lines>(3)};
    for (std::size_t row = 0; row < sheet.guesses.size(); ++row) {
        const auto& guess = sheet.guesses[row];
        const auto& step = coach.steps().at(row);
        const Line remark{{remark_on(coach, step)}};
        const Line left{
            {guess.wins() ? "" : std::to_string(step.words_after) + " left", Style::faint}};
        const auto scored = [&](int spare_columns) {
            return guess_chips(sheet, guess, spare_columns) + Line{spaces(spare_columns)} +
                   padded(pegs(guess.turn.result, false), sheet.length + 1) + padded(left, 10);
        };
        drawing.forms[0].push_back(scored(2) + remark);
        drawing.forms[1].push_back(scored(1) + remark);
        drawing.forms[2].push_back(scored(1));
        drawing.forms[2] += indented(wrapped(remark, narrowest - 2), 2);
        drawing.sentences.push_back(
            to_upper(guess.word) +
            (guess.wins() ? " won. " : " left " + count_of(step.words_after, "word") + ". ") +
            text_of(remark));
    }
    // The game is over, so a click makes no note.
    for (auto& form : drawing.forms)
        for (auto& line : form)
            line = clickable(std::move(line), "");
    return drawing;
}

} // namespace lexicade::cougars
