#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/core/random.hpp"

namespace lexicade {

/// At most `count` of the list's entries: the same for everyone, and in every release.
std::vector<Entry> seeded_deal(const std::vector<Entry>& entries, std::size_t count,
                               const ListId& list, Random& random);

} // namespace lexicade
