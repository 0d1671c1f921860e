#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/layout/sections.hpp"

// A word's card: the word in big tiles, how it is said, its meaning and its example.
namespace lexicade::learn {

/// The game that shows it may add sections of its own below.
layout::Sections card_sections(const Entry& entry, Area area);

std::string tell_card(const Entry& entry);

/// The entry without its pronunciation, unless the terminal can show one.
Entry for_card(Entry entry, bool shows_pronunciation);

} // namespace lexicade::learn
