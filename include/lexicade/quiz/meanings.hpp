#pragma once

#include "lexicade/core/random.hpp"
#include "lexicade/core/word.hpp"

#include <unordered_map>

// The meanings that are offered when a word is asked by choice.
namespace lexicade::quiz {

constexpr int meanings_offered = 4;

/// The shipped entries, by their words.
using EnglishWords = std::unordered_map<std::string_view, const Entry*>;

/// Without its part of speech or its word, either of which could give it away.
std::string offered_meaning(const Entry& entry);

/// Three whose meanings do not fit the word, of its part of speech wherever there are that many.
/// Empty if the word has no meaning, or there are too few others.
std::vector<const Entry*> decoys_for(const Entry& asked, const std::vector<const Entry*>& others,
                                     const EnglishWords& english, Random& random);

/// Whether most meanings are definitions, which nobody could type, and not translations.
bool has_definitions(const std::vector<Entry>& entries);

} // namespace lexicade::quiz
