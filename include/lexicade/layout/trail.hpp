#pragma once

#include "lexicade/core/events.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// The deal so far, and what is left of it.
struct Trail {
    std::vector<Outcome> played;
    /// Whether a word is being asked, and how many will follow it.
    bool is_asking = true;
    int to_come = 0;
};

Span sign_of(Outcome outcome);

/// A sign for each word, or for those nearest the present if the deal is too long.
Line trail_line(const Trail& trail, int width);

} // namespace lexicade::layout
