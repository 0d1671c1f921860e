#pragma once

#include "lexicade/games/game.hpp"

// Joins lessons, review and My words to the player's progress and to the menu.
namespace lexicade::learn {

GameKind lesson_kind();
GameKind review_kind();
GameKind my_words_kind();

/// For a lesson that names no list: the lesson itself or, if it is the player's first, a menu that
/// asks for one.
Target lesson_or_choice(const History& history, const GameSpec& lesson);

Page stats_page(Context& context, const Overview& overview, Now now);
/// The list that lessons are taken from, in one row. Empty until one of its words has been met.
Drawing lesson_progress(const Overview& overview, Now now);

} // namespace lexicade::learn
