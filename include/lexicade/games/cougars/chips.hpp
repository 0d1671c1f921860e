#pragma once

#include "lexicade/core/effect.hpp"
#include "lexicade/games/cougars/sheet.hpp"

// The smallest parts of the board: a marked letter, and the pegs of a result.
namespace lexicade::cougars {

/// A letter with what is known of it, as in "[A]" or "-b ". With less than two spare columns there
/// is no room for the signs, and only its style and its case are left.
Line chip(const std::string& letter, Status status, int spare_columns);

/// The letters of a guess as chips. A click on one makes a note.
Line guess_chips(const Sheet& sheet, const ScoredGuess& guess, int spare_columns);

/// The note that takes a letter on from unsure to out, to in, and back.
std::string next_note(const Sheet& sheet, char32_t letter);

/// A filled circle for each cat and an empty one for each cougar. They land one by one.
Line pegs(Result result, bool spaced, int frame = moving_frames);

constexpr int big_peg_columns = 5;
/// The same, two rows high.
Lines big_pegs(Result result, int frame);

} // namespace lexicade::cougars
