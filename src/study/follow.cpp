#include "lexicade/study/follow.hpp"

#include "lexicade/core/text.hpp"

#include <unordered_set>

namespace lexicade {
namespace {

bool is_mended(const Card& card, const Entry& entry) {
    return entry.clue.empty() ? entry.word != card.entry.word : entry != card.entry;
}

/// For a card of the same word that release 1.0 stored, without its list.
bool could_be_of(const Card& card, const Entry& entry) {
    return !card.known && (card.entry.clue.empty() || card.entry.clue == entry.clue);
}

} // namespace

std::vector<Event> follow_list(Progress& progress, Catalogue& catalogue, const ListId& list,
                               Date day) {
    if (list.is_shipped())
        return {};
    const auto before = progress.lists().find(list);
    if (before != progress.lists().end())
        catalogue.set_reading(list, before->second.reading);
    const auto& entries = catalogue.list(list).entries;
    const ListId own_lists_of_1_0{ListId::Kind::unrecorded, "own"};
    std::vector<Event> events;
    std::unordered_set<const Card*> still_listed;
    std::vector<const Entry*> new_entries;
    for (const auto& entry : entries) {
        const Card* card = progress.card_of(list, entry.word);
        const Card* from_1_0 = progress.card_of(own_lists_of_1_0, entry.word);
        if (card != nullptr) {
            still_listed.insert(card);
            if (is_mended(*card, entry))
                events.emplace_back(FollowEvent{list, entry.word, list, entry});
        } else if (from_1_0 != nullptr && could_be_of(*from_1_0, entry)) {
            events.emplace_back(FollowEvent{own_lists_of_1_0, entry.word, list, entry});
        } else if (!entry.clue.empty()) {
            new_entries.push_back(&entry);
        }
    }

    std::unordered_multimap<std::string, const Card*> gone_by_clue;
    for (const Card* card : progress.cards())
        if (card->list == list && !still_listed.contains(card))
            gone_by_clue.emplace(card->entry.clue, card);
    for (const Entry* entry : new_entries)
        if (const auto gone = gone_by_clue.extract(entry->clue))
            events.emplace_back(FollowEvent{list, gone.mapped()->entry.word, list, *entry});

    const ListEvent noted{list, length_of(entries) + length_of(gone_by_clue),
                          list.is_named() ? ""
                                          : hash_of_words(catalogue.list(list.forwards()).entries),
                          catalogue.reading_of(list)};
    if (before == progress.lists().end() || before->second != noted)
        events.emplace_back(noted);
    for (const auto& event : events)
        progress.add(event, day);
    return events;
}

} // namespace lexicade
