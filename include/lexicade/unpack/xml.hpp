#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lexicade::unpacking {

/// Names come without their prefix, which each file may choose for itself: "w:p" is "p".
/// A stretch of text is a child that has no name.
struct Element {
    std::string name;
    std::string text;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;

    /// Each of these gives something empty if there is no such thing.
    std::string_view attribute(std::string_view key) const;
    const Element& child(std::string_view child_name) const;

    std::string own_text() const;

    /// The descendants of that name, in order, without those that lie inside them.
    std::vector<const Element*> find_all(std::string_view wanted) const;
};

/// Is given each element as it closes, and returns true if the tree need not keep it. That lets a
/// long sheet be read a row at a time.
using TakeElement = std::function<bool(Element&)>;

/// The root element. No DTD is loaded, and a document that declares an entity is refused.
/// `part_name` is for messages. An `encoding` overrides the one that the document declares.
Element parse_xml(std::string_view xml, const std::string& part_name, const TakeElement& take = {},
                  const char* encoding = nullptr);

} // namespace lexicade::unpacking
