#pragma once

#include "lexicade/games/game.hpp"

// What a list's own page offers of lessons.
namespace lexicade::learn {

/// The ways to be asked its words.
std::vector<MenuItem> lesson_items(Context& context, const ListId& list);

/// Its pace, its exam, how its new words are met, and its voice.
std::vector<MenuItem> setting_items(Context& context, const StudySettings& settings,
                                    const ListId& list, Date day);

} // namespace lexicade::learn
