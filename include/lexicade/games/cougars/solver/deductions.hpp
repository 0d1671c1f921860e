#pragma once

#include "lexicade/games/cougars/solver/result.hpp"

#include <map>
#include <vector>

namespace lexicade::cougars {

/// What is true of every isogram that fits the results, be it a word or not.
struct Proof {
    /// Letters of the alphabet, in its order.
    Letters in;
    Letters out;
    /// The letters whose place is sure, by that place from 0.
    std::map<int, char32_t> places;

    bool operator==(const Proof&) const = default;
};

/// The alphabet is sorted. A guess may have letters twice, or from outside it. Turns past
/// max_guesses are not read, and results that no isogram fits prove nothing.
Proof proved_by(const std::vector<Turn>& turns, const Letters& alphabet, int length);

} // namespace lexicade::cougars
