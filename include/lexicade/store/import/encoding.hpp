#pragma once

#include "lexicade/store/import/notes.hpp"

namespace lexicade::importing {

/// The bytes as UTF-8, with '\n' for every line end, plain spaces for no-break ones, and no
/// byte-order marks or escape sequences.
std::string decode_list(std::string_view bytes, Notes& notes);

} // namespace lexicade::importing
