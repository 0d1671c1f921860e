#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/store/word_list.hpp"

namespace lexicade {

/// A player's list, ready to be played: clues that no screen could hold are cut short.
struct OwnList {
    OwnList(std::string list_path, WordList word_list);

    void mention_doubts(std::vector<Text>& notices) const;

    std::string path;
    WordList list;
};

} // namespace lexicade
