#include "lexicade/games/seeded_deal.hpp"

#include "lexicade/store/catalogue.hpp"

#include <algorithm>

namespace lexicade {

std::vector<Entry> seeded_deal(const std::vector<Entry>& entries, std::size_t count,
                               const ListId& list, Random& random) {
    auto size = entries.size();
    if (const auto* shipped = find_shipped(list.forwards()))
        size = std::min(size, shipped->seeded_words);
    std::vector<Entry> deal;
    for (const auto index : random.pick(count, size))
        deal.push_back(entries[index]);
    return deal;
}

} // namespace lexicade
