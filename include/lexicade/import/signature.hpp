#pragma once

#include <string_view>

// What kind of file it is, by its first bytes.
namespace lexicade::importing {

constexpr std::string_view advice_to_export = "export the list as plain text (.txt) or CSV (.csv)";

/// How much of a file's start the functions below need, unless the file is shorter.
constexpr std::size_t signature_bytes = 4096;

/// Whether the file is one for `unpack`. A text list that starts with [, { or < is not.
bool is_container(std::string_view first_bytes);

/// For a file that is no container. Throws, saying how to export the list, if it is a known format
/// that we cannot read, such as PDF or .xls.
void refuse_other_formats(std::string_view first_bytes);

/// Throws if the bytes are not text. UTF-16 and UTF-32 look binary, so rule those out first.
void refuse_binary(std::string_view first_bytes);

} // namespace lexicade::importing
