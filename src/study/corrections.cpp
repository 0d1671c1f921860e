#include "lexicade/study/corrections.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <unordered_set>

namespace lexicade {
namespace {

constexpr int most_edits = 2;

/// Over `most_edits` if the one is no correction of the other.
int distance_between(const Entry& before, const Entry& after) {
    const bool has_clues = !before.clue.empty() && !after.clue.empty();
    if (has_clues && before.clue != after.clue)
        return most_edits + 1;
    const int edits = edits_between(word_identity(before.word), word_identity(after.word));
    // Two edits make any short word of any other, so with no clue most of the word must stay.
    const auto letters = std::max(graphemes(before.word).size(), graphemes(after.word).size());
    return has_clues || 2 * edits < static_cast<int>(letters) ? edits : most_edits + 1;
}

std::vector<const Entry*> only_in(const std::vector<Entry>& one, const std::vector<Entry>& other) {
    std::unordered_set<std::string> shared;
    for (const auto& entry : other)
        shared.insert(word_identity(entry.word));
    std::vector<const Entry*> only;
    for (const auto& entry : one)
        if (!shared.contains(word_identity(entry.word)))
            only.push_back(&entry);
    return only;
}

} // namespace

std::vector<Correction> find_corrections(const std::vector<const Entry*>& went,
                                         std::vector<const Entry*> came) {
    // Hundreds of changes at once are a new list, and comparing them all would take seconds.
    constexpr std::size_t most_pairs = 250'000;
    std::vector<Correction> corrections;
    if (went.size() * came.size() > most_pairs)
        return corrections;
    for (const Entry* before : went) {
        const auto distance = [&](const Entry* after) { return distance_between(*before, *after); };
        const auto nearest = std::ranges::min_element(came, {}, distance);
        if (nearest != came.end() && distance(*nearest) <= most_edits) {
            corrections.push_back({before, *nearest});
            came.erase(nearest);
        }
    }
    return corrections;
}

ListChange compare_lists(const std::vector<Entry>& before, const std::vector<Entry>& after) {
    const auto went = only_in(before, after);
    const auto came = only_in(after, before);
    return {length_of(came), length_of(went), length_of(find_corrections(went, came))};
}

} // namespace lexicade
