#pragma once

#include "lexicade/games/cougars/solver/result.hpp"

#include <map>

namespace lexicade::cougars {

enum class Mark { unsure, in, out };

/// What the player believes of the secret's letters.
struct Notes {
    /// Every letter that a note has named.
    std::map<char32_t, Mark> letters;
    /// The letters that are pinned, by their place from 0.
    std::map<int, char32_t> pins;

    Mark of(char32_t letter) const;

    /// Applies "+ab -xy =c", or "+a2" to pin a letter in its place, and returns the letters that it
    /// names. If the line is anything else, it changes nothing and returns none.
    Letters apply(std::string_view line, int length);

    bool operator==(const Notes&) const = default;
};

bool is_note(std::string_view line);

} // namespace lexicade::cougars
