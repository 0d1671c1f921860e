#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::importing {

/// Takes from around a typed word what is not to be guessed: Markdown's emphasis, a separator
/// left beside a tab, and a part of speech or other aside, which goes to the clue.
void tidy_entry(Entry& entry);

/// Adds to the clue, after a space.
void extend_clue(Entry& entry, std::string_view more);

} // namespace lexicade::importing
