#include "lexicade/games/cougars/coach.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/solver/solver.hpp"

#include <algorithm>

namespace lexicade::cougars {

Coach::Coach(Lexicon lexicon) : lexicon_(std::move(lexicon)), advice_(lexicon_.opening) {}

void Coach::follow(const Turn& turn, std::string spelling) {
    // Asking at every guess spreads the work, so that the review is ready when the game ends.
    Letters advised = advice();
    const int before = length_of(candidates());
    narrowed_ = fitting(candidates(), turn);
    steps_.push_back({turn, std::move(spelling), before, length_of(narrowed_), std::move(advised)});
    advice_.reset();
}

const Letters& Coach::advice() {
    if (!advice_) {
        if (guesses_.empty())
            guesses_ = lexicon_.guesses();
        advice_ = best_guess(candidates(), guesses_);
    }
    return *advice_;
}

std::string Coach::hint() {
    const auto& guess = advice();
    const auto suggestion = "Try " + to_upper(lexicon_.spelling(guess));
    if (candidates().size() == 1)
        return suggestion + ": no other word fits.";

    std::map<std::pair<int, int>, int> groups;
    int largest = 0;
    for (const auto& candidate : candidates()) {
        const auto result = Result::of(guess, candidate);
        largest = std::max(largest, ++groups[{result.cats(), result.cougars()}]);
    }
    return suggestion + ": it narrows " + count_of(length_of(candidates()), "word") + " to " +
           (largest == 1 ? "1." : "at most " + std::to_string(largest) + '.');
}

Table Coach::review() const {
    using Align = Column::Align;
    Table table{.columns = {{"#", Align::right, true},
                            {"Guess"},
                            {"Result", Align::left, true},
                            {"Before", Align::right},
                            {"After", Align::right},
                            {"Coach"},
                            {"Ignored"}}};
    for (std::size_t index = 0; index < steps_.size(); ++index)
        table.rows.push_back(review_row(index));
    if (std::ranges::all_of(table.rows, [](const Row& row) { return row.cells.back().empty(); }))
        table.columns.pop_back();
    return table;
}

Row Coach::review_row(std::size_t index) const {
    const auto& step = steps_[index];
    std::size_t ignored = 0;
    while (ignored < index &&
           (!is_isogram(step.turn.guess) || steps_[ignored].turn.allows(step.turn.guess)))
        ++ignored;

    const auto number = std::to_string(index + 1);
    const auto guess = to_upper(step.spelling);
    const auto advised = to_upper(lexicon_.spelling(step.advised));
    const bool agreed = step.advised == step.turn.guess;
    Row row{{number, guess, step.turn.result.text(), std::to_string(step.words_before),
             std::to_string(step.words_after), agreed ? "same" : advised, ""},
            "Guess " + number + ", " + guess + ", left " + std::to_string(step.words_after) +
                " of " + count_of(step.words_before, "word") + ". The coach " +
                (agreed ? "agrees." : "would have tried " + advised + '.')};
    if (ignored < index) {
        row.cells.back() = "guess " + std::to_string(ignored + 1);
        row.sentence += " It ignored the result of " + row.cells.back() + '.';
    } else if (!is_isogram(step.turn.guess)) {
        row.cells.back() = "no repeats";
        row.sentence += " It ignored that the secret has no letter twice.";
    }
    return row;
}

} // namespace lexicade::cougars
