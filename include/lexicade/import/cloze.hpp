#pragma once

#include "lexicade/core/word.hpp"

// Anki's {{c1::cloze}} deletions.
namespace lexicade::importing {

/// An entry for each card: the deletions that share a number, and the sentence with their gaps.
std::vector<Entry> cloze_entries(std::string_view text);

/// With each deletion's answer in its place.
std::string cloze_filled_in(std::string_view text);

} // namespace lexicade::importing
