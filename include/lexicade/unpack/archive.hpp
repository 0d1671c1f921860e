#pragma once

#include "lexicade/unpack/byte_budget.hpp"

#include <functional>
#include <optional>

namespace lexicade::unpacking {

/// Gives the bytes of the part with that name, if there is one. Nothing is written to disk.
using Archive = std::function<std::optional<std::string>(const std::string& name)>;

/// Reads only the zip file's directory. The budget must outlive the archive.
Archive open_zip(int descriptor, ByteBudget& budget);

/// Refuses the file as damaged if the part is missing.
std::string required_part(const Archive& archive, const std::string& name);

std::string decompress_zstd(std::string_view bytes, ByteBudget& budget);

} // namespace lexicade::unpacking
