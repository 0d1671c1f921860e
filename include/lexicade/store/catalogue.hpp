#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/store/shipped_words.hpp"
#include "lexicade/store/word_list.hpp"

#include <map>
#include <unordered_set>

namespace lexicade {

/// The words of every list, by its ListId. Each list is read once, when it is first asked for.
class Catalogue {
public:
    explicit Catalogue(std::string shipped_folder) : shipped_(std::move(shipped_folder)) {}

    /// Takes in a player's own list, which was read from that file or pipe.
    ListId add(const std::string& path, WordList list);

    /// Throws std::runtime_error if the list cannot be read.
    const WordList& list(const ListId& id);

    /// Whether that list, if it has been read, or any shipped one has a word with this answer_key.
    bool has_word(const ListId& id, std::string_view key);

    const ShippedWords& shipped() const { return shipped_; }

private:
    ShippedWords shipped_;
    std::map<ListId, WordList> lists_;
    std::map<ListId, std::unordered_set<std::string>> answer_keys_;
};

ListId id_of(const ShippedList& list);
/// Null for any other list.
const ShippedList* find_shipped(const ListId& id);

/// "Average", or a file's name without its folder.
std::string title_of(const ListId& id);
/// As the command line would name it: "average", or a file's path.
std::string name_of(const ListId& id);

/// Twelve hex digits that are the same for the same words, in any order, case or file.
std::string hash_of_words(const std::vector<Entry>& entries);

} // namespace lexicade
