#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the templates of a note type say about its fields.
namespace lexicade::unpacking {

/// For each field, the language in which the templates have it spoken. Empty if they speak none.
std::vector<std::string> spoken_languages(std::string_view templates,
                                          const std::vector<std::string>& fields);

} // namespace lexicade::unpacking
