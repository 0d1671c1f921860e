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

void OwnList::mention_skipped_lines(std::vector<Text>& notices) const {
    if (list.skipped_count > 0)
        notices.push_back({"Skipped " +
                               count_of(static_cast<long long>(list.skipped_count), "line") +
                               " of the list; 'lexicade words FILE' says why.",
                           Tone::advice});
}

} // namespace lexicade
