#include "lexicade/arcade/own_list.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

namespace lexicade {

OwnList::OwnList(std::string list_path, WordList word_list)
    : path(std::move(list_path)), list(std::move(word_list)) {
    constexpr std::size_t max_clue_characters = 1000;
    for (auto& entry : list.entries)
        if (const auto kept = first_characters(entry.clue, max_clue_characters); kept != entry.clue)
            entry.clue = std::string(kept) + "...";
}

void OwnList::mention_doubts(std::vector<Text>& notices) const {
    const auto skipped = count_of(static_cast<long long>(list.skipped_count), "line");
    const auto guesses = count_of(std::ssize(list.readings), "guess") + " about its layout";
    std::string doubts;
    if (list.skipped_count > 0)
        doubts = "Skipped " + skipped + " of the list" +
                 (list.readings.empty() ? "" : ", and made " + guesses);
    else if (!list.readings.empty())
        doubts = "Read the list with " + guesses;
    if (!doubts.empty())
        notices.push_back({doubts + ": see 'lexicade words FILE'.", Tone::advice});
}

} // namespace lexicade
