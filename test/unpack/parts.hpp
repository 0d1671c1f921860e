#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

namespace lexicade::test {

/// The contents of an archive, by name.
using Parts = std::map<std::string, std::string>;

constexpr std::string_view part_mark = "=== ";

/// An archive written as text, where a line "=== NAME" starts each part.
inline Parts split_parts(std::string_view text) {
    Parts parts;
    std::string name;
    while (!text.empty()) {
        const auto line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (line.starts_with(part_mark) && line.ends_with('\n'))
            name = line.substr(part_mark.size(), line.size() - part_mark.size() - 1);
        else
            parts[name] += line;
    }
    return parts;
}

} // namespace lexicade::test
