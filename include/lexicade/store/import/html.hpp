#pragma once

#include <string>
#include <string_view>

// The fields of an Anki note are HTML.
namespace lexicade::importing {

/// For exports that do not say whether they hold any.
bool looks_like_html(std::string_view text);

/// Without tags or `[sound:…]`, and with entities as their characters.
std::string html_to_text(std::string_view html);

std::string without_sounds(std::string_view text);

/// A field that neither html_to_text nor the splitting of rows can misread.
std::string text_to_html(std::string_view text);

} // namespace lexicade::importing
