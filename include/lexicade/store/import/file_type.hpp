#pragma once

#include <cstddef>
#include <string_view>

// What kind of file some bytes are, told from their first block.
namespace lexicade::importing {

constexpr std::size_t first_block_bytes = 4096;

/// iconv's name for the bytes' encoding if it is UTF-16 or UTF-32, and otherwise empty.
std::string_view wide_encoding(std::string_view bytes);

/// Throws std::runtime_error, saying how to export, for a program's own format.
/// The file's name, if it has one, tells apart the formats that are archives.
void refuse_documents(std::string_view bytes, std::string_view name = {});

/// Throws std::runtime_error if the bytes are not text.
void refuse_binary(std::string_view bytes);

} // namespace lexicade::importing
