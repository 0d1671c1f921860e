#pragma once

#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/sandbox.hpp"

namespace lexicade::test {

/// The rows of a file under test/, whose fields are separated by "|". "#" starts a comment line.
inline std::vector<std::vector<std::string>> read_cases(const std::string& name) {
    const auto text = read_file(LEXICADE_SOURCE "/test/" + name);
    std::vector<std::vector<std::string>> rows;
    for (const auto line : split(text, '\n')) {
        if (line.empty() || line.starts_with('#'))
            continue;
        rows.emplace_back();
        for (const auto field : split(line, '|'))
            rows.back().emplace_back(trim(field));
    }
    REQUIRE_MESSAGE(!rows.empty(), name);
    return rows;
}

} // namespace lexicade::test
