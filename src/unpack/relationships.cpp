#include "lexicade/unpack/relationships.hpp"

#include "lexicade/unpack/xml.hpp"

namespace lexicade::unpacking {
namespace {

/// With its last slash. These are names in a zip archive, not paths on a disk.
std::string_view folder_of(std::string_view part) {
    return part.substr(0, part.rfind('/') + 1);
}

std::string resolve_target(std::string_view folder, std::string_view target) {
    if (target.starts_with('/'))
        return std::string(target.substr(1));
    if (target.starts_with("./"))
        target.remove_prefix(2);
    for (; target.starts_with("../") && !folder.empty(); target.remove_prefix(3))
        folder = folder_of(folder.substr(0, folder.size() - 1));
    return std::string(folder).append(target);
}

} // namespace

Relationships read_relationships(const Archive& archive, const std::string& part) {
    const auto folder = folder_of(part);
    const auto name = std::string(folder) + "_rels/" + part.substr(folder.size()) + ".rels";
    Relationships relationships;
    if (const auto xml = archive(name)) {
        const auto root = parse_xml(*xml, name);
        for (const auto* link : root.find_all("Relationship")) {
            const auto target = resolve_target(folder, link->attribute("Target"));
            const auto type = link->attribute("Type");
            relationships.by_id.emplace(link->attribute("Id"), target);
            relationships.by_type.emplace(type.substr(folder_of(type).size()), target);
        }
    }
    return relationships;
}

} // namespace lexicade::unpacking
