#pragma once

#include "lexicade/unpack/archive.hpp"

#include <map>

namespace lexicade::unpacking {

/// How one part of an .xlsx or a .docx points to the others. The values are the names of parts.
struct Relationships {
    std::map<std::string, std::string> by_id;
    /// A type is the last word of its address, such as "styles".
    std::map<std::string, std::string> by_type;
};

/// An empty `part` gives the archive's own relationships.
Relationships read_relationships(const Archive& archive, const std::string& part);

} // namespace lexicade::unpacking
