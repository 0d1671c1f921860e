#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade::importing {

/// "UTF-16LE" and the like, if the bytes start with the byte-order mark of UTF-16 or UTF-32.
std::string_view wide_encoding(std::string_view bytes);

/// Adds a remark if the encoding was not given, and had to be guessed. Throws if there is no guess.
std::string as_utf8(std::string_view bytes, const std::optional<std::string>& given,
                    std::vector<std::string>& remarks);

/// That, with \n for each line end, \v for each soft one, plain spaces and no escape sequences.
std::string decode_text(std::string_view bytes, const std::optional<std::string>& given,
                        std::vector<std::string>& remarks);

} // namespace lexicade::importing
