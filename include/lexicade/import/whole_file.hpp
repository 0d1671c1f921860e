#pragma once

#include <functional>
#include <string_view>

namespace lexicade::importing {

/// A zip archive is read from its end, so what comes down a pipe has to be kept in a file. Calls
/// `use` with the descriptor of a regular file that holds `first_bytes` and all that follows them.
void with_whole_file(int descriptor, std::string_view first_bytes,
                     const std::function<void(int)>& use);

} // namespace lexicade::importing
