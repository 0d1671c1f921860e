#include "lexicade/games/seeded_deal.hpp"

#include "lexicade/store/catalogue.hpp"

#include <algorithm>

namespace lexicade {

std::size_t seeded_size(const ListId& list, std::size_t size) {
    const auto* shipped = find_shipped(list.forwards());
    if (shipped == nullptr)
        return size;
    return std::min(size, list.reversed ? shipped->seeded_meanings : shipped->seeded_words);
}

std::vector<Entry> seeded_deal(const std::vector<Entry>& entries, std::size_t count,
                               const ListId& list, Random& random) {
    std::vector<Entry> deal;
    for (const auto index : random.pick(count, seeded_size(list, entries.size())))
        deal.push_back(entries[index]);
    return deal;
}

} // namespace lexicade
