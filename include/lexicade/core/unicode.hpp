#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 everywhere, whatever the locale.
namespace lexicade {

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);
bool is_letter(char32_t character);

/// A letter of a script in which one character is a syllable or a word: 水, か, 물, क, น.
bool is_syllable(char32_t character);

/// From 0 to 9, for a digit in any of its forms: 2, ₂, ２, ٢.
std::optional<int> digit_value(char32_t character);

/// For text that is not empty.
char32_t first_code_point(std::string_view text);

/// Each byte that is not UTF-8 becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);
void append_utf8(std::string& text, char32_t character);

/// What a reader takes for single characters: a letter with its accents is one.
std::vector<std::string_view> graphemes(std::string_view text);

/// At most that many code points from the start.
std::string_view first_characters(std::string_view text, std::size_t count);

/// The terminal columns that the text fills.
int display_width(std::string_view text);

std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);

/// Each letter and its accents as one code point, where Unicode has one (NFC).
std::string composed(std::string_view text);

/// A letter and its marks as separate code points, without the invisible joiners. A wide, narrow
/// or joined form (Ａ, ｶ, ﬁ) becomes the ordinary one.
std::string decomposed(std::string_view grapheme);

/// Whether it is one code point that `decomposed` would leave alone. This is far quicker to ask.
bool is_indivisible(std::string_view grapheme);

/// For finding text: without case, accents or ligatures. "Café" gives "cafe", "Straße" gives
/// "strasse". It strips the vowels of Indic scripts too, so answers use it on Latin and Greek
/// alone. table_key rests on it, so it must not change.
std::string search_key(std::string_view text);

/// One trimmed line that is safe on a terminal and in a tab-separated file: escape sequences,
/// control and invisible characters go, and each run of white space becomes one space.
std::string clean_text(std::string_view text);

} // namespace lexicade
