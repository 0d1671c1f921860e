#pragma once

#include "lexicade/games/game.hpp"

// Joins lessons and review to the player's progress.
namespace lexicade::learn {

GameKind lesson_kind();
GameKind review_kind();

Page stats_page(Context& context, const Overview& overview, Now now);
/// The list that lessons are taken from, in one row. Empty until one of its words has been met.
Drawing lesson_progress(const Overview& overview, Now now);

} // namespace lexicade::learn
