#pragma once

#include "lexicade/core/view.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// The word panel during play. With few rows, the number of letters is left to its heading.
Lines board_lines(const Board& board, const std::vector<Text>& notices, Area area);
bool board_counts_letters(Area area);

Lines notice_lines(const std::vector<Text>& notices, int width);
Line played_word_line(const PlayedWord& word);

} // namespace lexicade::layout
