#pragma once

#include "lexicade/core/word.hpp"

#include <filesystem>

namespace lexicade {

struct BaseForm {
    std::string word;
    /// How the clues of its likeliest senses start: "(v.) " for the base of "went".
    std::string_view label;
};

/// Princeton's dictionary of English, read where it is installed. Without its files it has no
/// words.
class WordNet {
public:
    explicit WordNet(std::filesystem::path folder) : folder_(std::move(folder)) {}

    bool is_installed() const;

    /// An entry for each, in WordNet's order. A clue starts with its part of speech, as ours do.
    std::vector<Entry> senses_of(std::string_view word) const;

    /// What the word may be an inflection of: "goose" for "geese", "abate" and "abat" for "abated".
    /// The regular ones need no files.
    std::vector<BaseForm> base_forms_of(std::string_view word) const;

private:
    std::filesystem::path folder_;
};

} // namespace lexicade
