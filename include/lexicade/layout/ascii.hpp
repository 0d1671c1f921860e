#pragma once

#include <string>
#include <string_view>

namespace lexicade::layout {

/// The nearest ASCII of the same width, for terminals that have nothing else.
std::string to_ascii(std::string_view text);

} // namespace lexicade::layout
