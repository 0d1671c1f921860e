#pragma once

#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/progress.hpp"

namespace lexicade {

/// The events that bring the history up to date with a player's list, which may have been mended
/// since it was last read. A changed clue is taken over, and the card of a word that has gone moves
/// to a new word with the same clue. There are none for a shipped list. `progress` is given them
/// too.
std::vector<Event> follow_list(Progress& progress, Catalogue& catalogue, const ListId& list,
                               Date day);

} // namespace lexicade
