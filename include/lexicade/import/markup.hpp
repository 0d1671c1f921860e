#pragma once

#include <string>
#include <string_view>

// What a field may hold besides its text: HTML, sounds and several lines.
namespace lexicade::importing {

bool looks_like_html(std::string_view text);

/// The size of the common entity, such as `&amp;`, that starts the text, or else 0.
std::size_t entity_size(std::string_view text);

/// Without Anki's [sound:...] and its spoken text.
std::string without_sounds(std::string_view field);

/// Clean, and with semicolons between the field's own lines, which are separate meanings.
std::string as_one_line(std::string_view field);

} // namespace lexicade::importing
