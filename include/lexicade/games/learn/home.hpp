#pragma once

#include "lexicade/games/game.hpp"

// Lessons on the home screen.
namespace lexicade::learn {

std::vector<MenuItem> home_items(Context& context, const Overview& overview, Now now);
Glossary about();

/// For a lesson that names no list: the lesson itself or, if it is the player's first, a menu that
/// asks for one.
Target lesson_or_choice(const History& history, const GameSpec& lesson);

} // namespace lexicade::learn
