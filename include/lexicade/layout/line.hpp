#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/core/styled_text.hpp"

// Layout is a pure function of a View and a size. It yields lines of styled text, and knows no
// terminal.
namespace lexicade::layout {

/// Longer lines are tiring to read, however wide the screen.
constexpr int max_text_width = 76;

Style style_for(Tone tone);
std::string repeated(std::string_view text, int count);
Span spaces(int count);

int width_of(const Line& line);
int width_of(const Lines& lines);
std::string text_of(const Line& line);

Line operator+(Line left, const Line& right);
Lines& operator+=(Lines& above, const Lines& below);

/// Cut to the width, with an ellipsis if anything was lost.
Line clipped(const Line& line, int width);
Line padded(Line line, int width);
Line clickable(Line line, const std::string& click);

/// Breaks at spaces where it can.
Lines wrapped(const Line& line, int width);

/// Wrapped for centring, and never wider than is easy to read.
Lines paragraph(const Line& line, int width);

Lines indented(Lines lines, int columns);
Lines each_centred(Lines lines, int width);
Lines centred_as_block(Lines lines, int width);
Lines centred_paragraph(const Line& line, int width);
Lines side_by_side(const Lines& left, const Lines& right, int gap);

/// The first rows, ending in an ellipsis if there were more.
Lines first_rows(Lines lines, int rows, int width);

} // namespace lexicade::layout
