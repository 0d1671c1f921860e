#pragma once

#include "lexicade/core/word.hpp"

#include <string>
#include <string_view>
#include <vector>

// What Anki puts in a field besides text: HTML, [sound:...] and {{c1::cloze}} deletions.
namespace lexicade::importing {

bool looks_like_html(std::string_view text);

/// The size of the entity, such as `&amp;`, that starts the text, or else 0.
std::size_t entity_size(std::string_view text);

/// One clean line, without sounds. A card's back repeats its front, and that part is dropped.
std::string plain_text(std::string_view field, bool html);

/// An entry for each deletion. Its clue is the sentence with a gap.
std::vector<Entry> cloze_entries(std::string_view text);

/// Replaces each deletion with its answer.
void fill_in_cloze(std::string& text);

} // namespace lexicade::importing
