#include "lexicade/study/keep.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/study/corrections.hpp"
#include "lexicade/study/follow.hpp"

namespace lexicade {
namespace {

/// Returns how the list will change, in words.
std::string check_replacement(const NamedLists& named, const ListId& list,
                              const std::vector<Entry>& entries, bool name_was_typed) {
    std::vector<Entry> earlier;
    try {
        earlier = named.read(list).entries;
    } catch (const std::runtime_error&) {
        if (!name_was_typed)
            throw;
    }
    const auto change = compare_lists(earlier, entries);
    if (!name_was_typed && 2 * (change.went - change.corrected) > length_of(earlier))
        throw NameTaken("there is a list called '" + list.name +
                        "' already, with mostly other words; type that name after the "
                        "file to replace it, or another name to keep both");
    return count_of(change.came, "word") + " came and " + std::to_string(change.went) + " went." +
           (change.corrected > 0
                ? " That includes " + count_of(change.corrected, "corrected spelling") + '.'
                : "");
}

/// No file has the meanings that were typed for them. Returns how many were put back.
int keep_added_words(const Progress& progress, const ListId& list, std::vector<Entry>& entries) {
    std::set<std::string> listed;
    for (const auto& entry : entries)
        listed.insert(word_identity(entry.word));
    const auto before = length_of(entries);
    for (const Card* card : progress.cards_of(list))
        if (card->was_added && !card->rests && !listed.contains(word_identity(card->entry.word)))
            entries.push_back(card->entry);
    return length_of(entries) - before;
}

} // namespace

ListId list_to_save(const NamedLists& named, const Progress& progress, ListId::Kind kind,
                    std::string name) {
    for (const auto& noted : progress.lists())
        if (noted.first.kind == kind && slug_of(noted.first.name) == slug_of(name))
            name = noted.first.name;
    return named.find(kind, slug_of(name)).value_or(named.id_for(kind, name));
}

KeptList keep_list(Catalogue& catalogue, Store& store, const ListId& named, bool was_typed,
                   WordList words, Now now) {
    const auto& lists = catalogue.named();
    auto progress = read_progress(store);
    const auto list = list_to_save(lists, progress, named.kind, named.name);
    KeptList kept{list, lists.find(list.kind, slug_of(list.name)).has_value()};
    if (kept.was_updated) {
        const int added = keep_added_words(progress, list, words.entries);
        kept.news = {check_replacement(lists, list, words.entries, was_typed)};
        if (added > 0)
            kept.news.push_back("It keeps " + count_of(added, "word") + " from 'lexicade add'.");
    }
    // The file may have been mended since it was played, and its cards must catch up to be taken
    // over.
    auto events = follow_lists(progress, catalogue);
    catalogue.put(list, words);
    for (auto& event : follow_list(progress, catalogue, list))
        events.push_back(std::move(event));
    if (auto reviews = describe_kept_reviews(events); !reviews.empty())
        kept.news.push_back(std::move(reviews));

    // All that needs much memory comes first, so that an add which fails leaves the old list.
    lists.save(list, words);
    try {
        store.remember(events, now);
    } catch (const std::bad_alloc&) {
        // The next game on the list works the same events out again.
    }
    return kept;
}

} // namespace lexicade
