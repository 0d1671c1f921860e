#pragma once

#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/progress.hpp"

// Keeps cards with their words while a player's lists are mended, moved, added and removed. Each
// function returns the events that bring the history up to date, and gives them to `progress` too.
namespace lexicade {

/// There are none for a shipped list. Throws std::runtime_error if the list cannot be read.
std::vector<Event> follow_list(Progress& progress, Catalogue& catalogue, const ListId& list);

/// For every list that has a card. One that cannot be read is left as it was last seen.
std::vector<Event> follow_lists(Progress& progress, Catalogue& catalogue);

/// A deck's reviews become cards when its list is first followed. Empty if none did.
std::string describe_kept_reviews(const std::vector<Event>& events);

} // namespace lexicade
