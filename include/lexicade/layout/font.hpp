#pragma once

#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

/// `medium` is three rows of half blocks, `large` five of whole ones.
enum class FontSize { medium, large };

bool font_has(std::string_view character);

/// One capital letter, digit, space, underscore or exclamation mark.
Lines big_letter(char character, FontSize size, Style style);

/// Empty if the font lacks one of its characters.
Lines big_text(const Banner& banner, FontSize size);

} // namespace lexicade::layout
