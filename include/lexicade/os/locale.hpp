#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lexicade::os {

/// Takes up the player's locale, and returns whether it is in UTF-8.
bool adopt_locale();

/// In a UTF-8 locale, but not on the Linux console, whose font has only a few hundred characters.
bool terminal_shows_any_character();

/// What was typed, in UTF-8. In a locale with an older encoding, such as Latin-1, it is converted
/// from that. No value while the last character is unfinished.
std::optional<std::string> typed_as_utf8(std::string_view bytes);

/// The other way round. What that encoding lacks becomes the nearest that it has, or a `?`.
std::string for_terminal(std::string_view text);

} // namespace lexicade::os
