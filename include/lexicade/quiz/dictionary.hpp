#pragma once

#include "lexicade/core/game_spec.hpp"

#include <functional>
#include <unordered_set>

namespace lexicade::quiz {

/// The other words that an entry might be: those of the list being played, and the shipped ones.
class Dictionary {
public:
    /// Null for a list that is not at hand.
    using FindList = std::function<const std::vector<Entry>*(const ListId&)>;

    Dictionary(FindList find_list, std::vector<ListId> shipped)
        : find_list_(std::move(find_list)), shipped_(std::move(shipped)) {}

    /// Whether that list or a shipped one has a word with this answer_key.
    bool has_word(const ListId& list, const std::string& key);

private:
    FindList find_list_;
    std::vector<ListId> shipped_;
    std::map<ListId, std::unordered_set<std::string>> keys_;
};

} // namespace lexicade::quiz
