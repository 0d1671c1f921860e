#pragma once

#include "lexicade/layout/line.hpp"

// What the home screen is made of. `cursor` is the key of the selected choice.
namespace lexicade::layout {

/// One choice to a row, with its detail at the right.
Lines choice_rows(const Choices& choices, std::string_view cursor, int width);
/// Side by side, each with its detail beneath it.
Lines choice_columns(const Choices& choices, std::string_view cursor, int width);
/// Labels alone, in one row if they fit, and else in two.
Lines choice_buttons(const Choices& choices, std::string_view cursor, int width);

/// A rule with a name at its left end, and at its right a note if that fits.
Line card_heading(const Span& name, const Span& note, Style rule, int width);
/// The card is four columns wider than its heading, and its lines may be two wider.
Lines card_box(const Line& heading, const Lines& lines, Style border);

} // namespace lexicade::layout
