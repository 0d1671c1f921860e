#pragma once

#include <optional>
#include <string>
#include <vector>

// Paths as a player types them, where a leading ~ stands for `home`.
namespace lexicade::preview {

/// Its full path. None unless it is an ordinary file.
std::optional<std::string> file_named(std::string_view typed, const std::string& home);

/// In order, each spelt as far as possible as it was typed. A folder ends in a slash.
std::vector<std::string> paths_starting(const std::string& typed, const std::string& home);

} // namespace lexicade::preview
