#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/layout/tiles.hpp"

// A word's card: the word in big tiles, how it is said, its meaning and its example.
namespace lexicade::quiz {

Lines card_lines(const Entry& entry, bool capitals, layout::TileNeeds tile_needs,
                 const Canvas& canvas, const Moment& moment = {});

/// Its pronunciation, between slashes. Empty if it has none.
std::string said_as(const Entry& entry);

std::string tell_card(const Entry& entry);

/// The entry without its pronunciation, unless the terminal can show one.
Entry for_card(Entry entry, bool shows_pronunciation);

} // namespace lexicade::quiz
