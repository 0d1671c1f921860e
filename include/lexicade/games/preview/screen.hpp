#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/store/catalogue.hpp"

namespace lexicade::preview {

/// `reversed` says which way round the sample question is.
Board board_of(const WordList& list, bool reversed);
Panel panel_of(const WordList& list, bool reversed, const Canvas& canvas);
Page help_page();

} // namespace lexicade::preview
