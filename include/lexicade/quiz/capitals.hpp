#pragma once

#include "lexicade/core/word.hpp"

// Capitals would respell the words of many languages: Turkish kedi is not KEDI. So a word is shown
// in capitals only if it, and nearly all of its list, is written from A to Z, as English is.
namespace lexicade::quiz {

bool is_from_a_to_z(std::string_view word);

/// Nineteen words in twenty are enough, so that café costs an English list nothing.
bool suits_capitals(const std::vector<const Entry*>& list);

std::string in_case(std::string_view word, bool capitals);

} // namespace lexicade::quiz
