#pragma once

#include "lexicade/quiz/word_board.hpp"

namespace lexicade::quiz {

/// The whole word, above the meanings that the question offers for it.
Panel meanings_panel(const AskedWord& word, const Canvas& canvas, const Moment& moment);

} // namespace lexicade::quiz
