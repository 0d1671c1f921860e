#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/core/random.hpp"

namespace lexicade {

/// How many of a list's first entries a seed deals from. `size` is how many it has now.
std::size_t seeded_size(const ListId& list, std::size_t size);

/// At most `count` of the list's entries: the same for everyone, and in every release.
std::vector<Entry> seeded_deal(const std::vector<Entry>& entries, std::size_t count,
                               const ListId& list, Random& random);

} // namespace lexicade
