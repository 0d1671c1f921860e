#pragma once

#include <string>

namespace lexicade::importing {

/// All the bytes of a file, pipe or device. Throws std::runtime_error, with the cause but not the
/// path, as soon as they prove too many or not text.
std::string read_list_bytes(const std::string& path);

} // namespace lexicade::importing
