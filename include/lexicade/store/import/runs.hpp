#pragma once

#include "lexicade/store/import/rows.hpp"

#include <span>

// Lists that have several words to a line.
namespace lexicade::importing {

/// Quizlet can put all its cards on one line, with semicolons between. This gives each a line.
void unfold_cards(std::string& text, Notes& notes);

/// The character between the words if the rows are runs of words, and otherwise 0.
char find_run_delimiter(std::span<const Row> rows, const Layout& layout, Notes& notes);

/// Takes the first word of a run.
Cell take_from_run(std::string_view& run, char delimiter);

} // namespace lexicade::importing
