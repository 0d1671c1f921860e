#include "lexicade/games/cougars/sheet.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::cougars {

bool ScoredGuess::wins() const {
    return turn.result.cats == length_of(turn.guess);
}

Status Sheet::status_of(char32_t letter, std::optional<int> place) const {
    if (proof) {
        for (const auto& [sure_place, sure_letter] : proof->places)
            if (sure_letter == letter && place.value_or(sure_place) == sure_place)
                return Status::placed;
        if (proof->in.find(letter) != Letters::npos)
            return Status::in;
        if (proof->out.find(letter) != Letters::npos)
            return Status::out;
    }
    if (notes.of(letter) == Mark::unsure)
        return Status::open;
    return notes.of(letter) == Mark::in ? Status::noted_in : Status::noted_out;
}

std::vector<Turn> Sheet::turns() const {
    std::vector<Turn> turns(guesses.size());
    std::ranges::transform(guesses, turns.begin(), &ScoredGuess::turn);
    return turns;
}

Sheet with_secret_known(Sheet sheet, const Letters& secret) {
    sheet.proof = proved_by({{secret, {sheet.length, 0}}}, sheet.alphabet, sheet.length);
    return sheet;
}

} // namespace lexicade::cougars
