#pragma once

#include "lexicade/core/read_options.hpp"
#include "lexicade/import/sheet.hpp"

// What lexicade-unpack is asked to do. Errors are std::runtime_error, with the cause.
namespace lexicade::importing {

/// The visible sheets that hold anything, in order: at least one. `descriptor` is an open file or
/// pipe, from which exactly `first_bytes` have been read (so not through a buffered FILE).
std::vector<Sheet> unpack(const ReadOptions& options, int descriptor, std::string_view first_bytes);

/// The text that each piece of HTML shows, with a line for each of its blocks.
std::vector<std::string> without_html(const std::string& unpacker, std::vector<std::string> cells);

} // namespace lexicade::importing
