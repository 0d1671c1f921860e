#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/core/random.hpp"
#include "lexicade/quiz/judge.hpp"

#include <functional>

namespace lexicade::quiz {

/// What the rest of its list, and the shipped ones, have to say about a word that is asked. A list
/// that is not at hand is taken to have that word alone.
class Dictionary {
public:
    /// Null for a list that is not at hand.
    using FindList = std::function<const std::vector<Entry>*(const ListId&)>;

    Dictionary(FindList find_list, std::vector<ListId> shipped)
        : find_list_(std::move(find_list)), shipped_(std::move(shipped)) {}

    /// Whether the line answers another word, of that list or of a shipped one.
    bool has_other_word(const ListedWord& asked, std::string_view line) const;
    /// Whether another word of that list is spelt exactly so.
    bool has_other_spelt(const ListedWord& asked, std::string_view line) const;
    /// Whether the line answers another word that the list gives for the same clue.
    bool has_synonym(const ListedWord& asked, std::string_view line, Strictness strictness) const;
    /// Whether every letter of the line is in a script that the list's words use.
    bool uses_scripts_of(const ListedWord& asked, std::string_view line) const;
    /// See meanings.hpp.
    std::vector<const Entry*> decoys_for(const ListedWord& asked, Random& random) const;
    /// See capitals.hpp.
    bool shows_in_capitals(const ListedWord& asked);

private:
    std::vector<const Entry*> others_in(const ListId& list, const Entry& asked) const;

    FindList find_list_;
    std::vector<ListId> shipped_;
    std::map<ListId, bool> suits_capitals_;
};

/// Those to which the line would be a right answer, or just those that it spells exactly if there
/// are any.
std::vector<const Entry*> entries_answered_by(std::string_view line,
                                              const std::vector<Entry>& list);

} // namespace lexicade::quiz
