#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade {

/// `word<TAB>clue` lines, or the words alone if none has a clue. They read back the same: the rare
/// list that would be misread starts with three `#` lines that say how to read it.
std::string format_word_list(const std::vector<Entry>& entries);

/// A header and four columns, which read back the same and are safe to open in a spreadsheet.
std::string format_word_table(const std::vector<Entry>& entries);

/// As format_word_list, but with the `#` lines also where Anki would misread the list.
std::string format_flash_cards(const std::vector<Entry>& entries);

} // namespace lexicade
