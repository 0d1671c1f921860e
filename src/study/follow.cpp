#include "lexicade/study/follow.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/study/corrections.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {
namespace {

bool is_mended(const Card& card, const Entry& entry) {
    if (entry.clue.empty())
        return entry.word != card.entry.word || entry.whole != card.entry.whole;
    return entry != card.entry;
}

WordHashes hashes_of(const std::vector<Entry>& entries) {
    WordHashes hashes;
    hashes.reserve(entries.size());
    for (const auto& entry : entries)
        hashes.push_back(hash_of_word(entry.word));
    std::ranges::sort(hashes);
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    return hashes;
}

WordHashes without(const WordHashes& all, const WordHashes& left_out) {
    WordHashes rest;
    std::ranges::set_difference(all, left_out, std::back_inserter(rest));
    return rest;
}

NotedList last_noted(const Progress& progress, const ListId& list) {
    const auto noted = progress.lists().find(list);
    return noted == progress.lists().end() ? NotedList{} : noted->second;
}

/// Release 1.0 kept all own lists together, and 2.0 the sheets of a file, and classes' lists of one
/// name.
std::vector<ListId> once_mixed_with(const Progress& progress, const ListId& list) {
    auto lists = progress.lists_with_cards(list.kind, list.name);
    std::erase_if(lists, [&](const ListId& other) {
        return other.reversed != list.reversed || other == list;
    });
    if (const ListId own{ListId::Kind::unrecorded, "own"};
        !list.reversed && progress.has_cards(own))
        lists.push_back(own);
    return lists;
}

/// Brings the cards of one list up to date with its entries.
class Follower {
public:
    Follower(Progress& progress, Catalogue& catalogue, const ListId& list)
        : progress_(progress), list_(list), entries_(catalogue.list(list).entries),
          reviews_(catalogue.list(list).reviews), reading_(catalogue.reading_of(list)) {
        now_ = {length_of(entries_),
                list.is_named() ? "" : hash_of_words(catalogue.list(list.forwards()).entries),
                hashes_of(entries_)};
    }

    /// Returns the earlier events, and then its own.
    std::vector<Event> follow(std::vector<Event> earlier) && {
        events_ = std::move(earlier);
        take_over_cards();
        const auto before = last_noted(progress_, list_);
        note_changes(before);
        follow_corrections(before, follow_entries(before));
        // Only once, or a card that the player has dropped would come back.
        if (before.words.empty() && !reviews_.empty())
            keep_reviews();
        return std::move(events_);
    }

private:
    void add(Event event) {
        progress_.add(event, {});
        events_.push_back(std::move(event));
    }

    bool has_cards(const ListId& list) const { return progress_.has_cards(list); }

    bool had_these_entries(const ListId& other, const NotedList& noted) const {
        const bool same_words =
            noted.words.empty()
                ? !noted.hash.empty() && noted.hash == now_.hash && other.reversed == list_.reversed
                : noted.words == now_.words;
        return same_words && std::ranges::all_of(entries_, [&](const Entry& entry) {
                   const Card* card = progress_.card_of(other, entry.word);
                   return card == nullptr || entry.clue.empty() || card->entry.clue == entry.clue;
               });
    }

    void take_over_cards() {
        // Release 2.0 did not say which class a list was of, so the first of that name gets them.
        if (const ListId of_any_class{list_.kind, list_.name, list_.reversed};
            list_.kind == ListId::Kind::of_class && of_any_class != list_ &&
            (has_cards(of_any_class) || progress_.lesson_list() == of_any_class))
            add(TakeoverEvent{of_any_class, list_});
        if (has_cards(list_))
            return;
        const auto likely = progress_.likely_twins(now_);
        const auto twin = std::ranges::find_if(likely, [&](const ListId& other) {
            return had_these_entries(other, progress_.lists().at(other));
        });
        if (twin == likely.end())
            return;
        const auto& old_list = *twin;
        add(TakeoverEvent{old_list, list_});
        if (old_list.reversed == list_.reversed && has_cards(old_list.turned()) &&
            !has_cards(list_.turned()))
            add(TakeoverEvent{old_list.turned(), list_.turned()});
    }

    void note_changes(const NotedList& before) {
        const auto read_as = progress_.readings().find(list_.forwards());
        const bool read_alike =
            list_.kind != ListId::Kind::file ||
            (read_as != progress_.readings().end() && read_as->second == reading_);
        if (before.words != now_.words || before.hash != now_.hash || before.removed || !read_alike)
            add(ListEvent{list_, now_.size, now_.hash, reading_, without(now_.words, before.words),
                          without(before.words, now_.words)});
    }

    const Card* misplaced_card(const std::vector<ListId>& lists, const Entry& entry) const {
        for (const auto& other : lists)
            if (const Card* card = progress_.card_of(other, entry.word);
                card != nullptr && card->may_be_misplaced &&
                (card->rests || other.kind == ListId::Kind::unrecorded) &&
                (card->entry.clue.empty() || entry.clue.empty() || card->entry.clue == entry.clue))
                return card;
        return nullptr;
    }

    /// Returns the entries that are new to the list, and have no card.
    std::vector<const Entry*> follow_entries(const NotedList& before) {
        const auto mixed = once_mixed_with(progress_, list_);
        std::vector<const Entry*> came;
        for (const auto& entry : entries_) {
            const Card* own = progress_.card_of(list_, entry.word);
            const Card* card = own != nullptr ? own : misplaced_card(mixed, entry);
            if (card != nullptr && (card != own || is_mended(*card, entry)))
                add(FollowEvent{card->list, entry.word, list_, entry});
            else if (card == nullptr && !before.has(entry.word))
                came.push_back(&entry);
        }
        return came;
    }

    void follow_corrections(const NotedList& before, const std::vector<const Entry*>& came) {
        std::vector<const Entry*> went;
        for (const Card* card : progress_.cards_of(list_))
            if (card->rests && (before.words.empty() || before.has(card->entry.word)))
                went.push_back(&card->entry);
        const auto corrections = find_corrections(went, came);
        // In next week's spelling list, "night" is no correction of last week's "light".
        const bool is_replaced =
            2 * (without(before.words, now_.words).size() - corrections.size()) >
                before.words.size() &&
            !before.words.empty();
        for (const auto& [old_entry, entry] : corrections)
            if (!is_replaced || (!entry->clue.empty() && entry->clue == old_entry->clue))
                add(FollowEvent{list_, old_entry->word, list_, *entry});
    }

    void keep_reviews() {
        for (const auto& entry : entries_)
            if (const auto review = reviews_.find(word_identity(entry.word));
                review != reviews_.end() && progress_.card_of(list_, entry.word) == nullptr)
                add(CardEvent{list_, entry, review->second.rest_days, review->second.since});
    }

    Progress& progress_;
    ListId list_;
    const std::vector<Entry>& entries_;
    const std::map<std::string, Review>& reviews_;
    ReadOptions reading_;
    NotedList now_;
    std::vector<Event> events_;
};

std::vector<Event> follow_if_possible(Progress& progress, Catalogue& catalogue, ListId list) {
    const auto& named = catalogue.named();
    if (list.is_named() && named.was_removed(list)) {
        const auto noted = last_noted(progress, list);
        if (noted.removed)
            return {};
        const ListEvent removal{.list = list, .words = noted.size, .removed = true};
        progress.add(removal, {});
        return {removal};
    }
    if (list.kind == ListId::Kind::of_class && list.source.empty())
        list.source = named.id_for(list.kind, list.name).source;
    try {
        return follow_list(progress, catalogue, list);
    } catch (const std::runtime_error&) {
        // A card outlives a missing file.
        return {};
    }
}

} // namespace

std::vector<Event> follow_list(Progress& progress, Catalogue& catalogue, const ListId& list) {
    if (list.is_shipped())
        return {};
    std::vector<Event> events;
    // The file's first list must let go of the cards that release 2.0 gave it wrongly.
    if (const ListId first{list.kind, list.name, list.reversed};
        list.kind == ListId::Kind::file && first != list &&
        last_noted(progress, first).words.empty())
        events = follow_if_possible(progress, catalogue, first);
    if (const auto read_as = progress.readings().find(list.forwards());
        read_as != progress.readings().end())
        catalogue.set_reading(list, read_as->second);
    return Follower(progress, catalogue, list).follow(std::move(events));
}

std::vector<Event> follow_lists(Progress& progress, Catalogue& catalogue) {
    std::vector<Event> events;
    for (const auto& list : progress.lists_with_cards())
        for (auto& event : follow_if_possible(progress, catalogue, list))
            events.push_back(std::move(event));
    return events;
}

std::string describe_kept_reviews(const std::vector<Event>& events) {
    int kept = 0;
    int known = 0;
    for (const auto& event : events) {
        if (const auto* card = std::get_if<CardEvent>(&event)) {
            ++kept;
            known += card_from(*card).known ? 1 : 0;
        }
    }
    if (kept == 0)
        return {};
    return "Anki's reviews of " + count_of(kept, "word") + " are kept: " + std::to_string(known) +
           " known, " + std::to_string(kept - known) + " being learnt.";
}

} // namespace lexicade
