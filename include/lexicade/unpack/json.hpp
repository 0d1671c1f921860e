#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct json_t;

namespace lexicade::unpacking {

using Json = std::unique_ptr<json_t, void (*)(json_t*)>;

/// Several values in a row, as JSON Lines has them, give a list of those values.
Json parse_json(std::string_view text);

struct Member {
    /// Empty in a list.
    std::string_view key;
    json_t* value;
};

/// What a list or an object holds, in the file's order and with any repeated keys. Nothing for any
/// other value.
std::vector<Member> members_of(json_t* value);

/// A string or a number as text. Empty for any other value, and for none.
std::string text_of(const json_t* value);
/// That of each member.
std::vector<std::string> texts_in(json_t* value);

} // namespace lexicade::unpacking
