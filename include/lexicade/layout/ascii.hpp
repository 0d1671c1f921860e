#pragma once

#include <string>
#include <string_view>

namespace lexicade::layout {

/// The nearest ASCII of the same width, for terminals that have nothing else.
std::string to_ascii(std::string_view text);

/// Terminals disagree about the width of emoji that are joined, given a skin tone or marked as
/// pictures, and old text is then left on the screen. This sets them apart, at the same width.
std::string with_emoji_apart(std::string_view text);

} // namespace lexicade::layout
