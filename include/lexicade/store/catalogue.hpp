#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/store/shipped_words.hpp"
#include "lexicade/store/word_list.hpp"

#include <map>

namespace lexicade {

/// The words of every list, by its ListId. Each list is read once, when it is first asked for.
class Catalogue {
public:
    explicit Catalogue(std::string shipped_folder) : shipped_(std::move(shipped_folder)) {}

    /// Takes in a player's own list, which was read from that file or pipe.
    ListId add(const std::string& path, WordList list);

    /// Throws std::runtime_error if the list cannot be read.
    const WordList& list(const ListId& id);

    const ShippedWords& shipped() const { return shipped_; }

private:
    ShippedWords shipped_;
    std::map<ListId, WordList> lists_;
};

ListId level_list(const Level& level);

/// Twelve hex digits that are the same for the same words, in any order, case or file.
std::string hash_of_words(const std::vector<Entry>& entries);

} // namespace lexicade
