#pragma once

#include "lexicade/quiz/word_board.hpp"

namespace lexicade::quiz {

/// The word that is asked or, if the moment has one, the word that has just been finished.
Panel word_panel(AskedWord word, const Canvas& canvas, const Moment& moment);

} // namespace lexicade::quiz
