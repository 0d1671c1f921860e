#include "lexicade/unpack/json.hpp"

#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/refusal.hpp"

#include <jansson.h>

#include <algorithm>
#include <cerrno>
#include <set>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

void check_json_nesting(json_t* value, std::size_t depth) {
    if (depth > importing::max_nesting && (json_is_array(value) || json_is_object(value)))
        refuse_nesting();
    for (const auto& member : members_of(value))
        check_json_nesting(member.value, depth + 1);
}

[[noreturn]] void refuse_json(const json_error_t& error, std::string_view before) {
    // Jansson reports most failures to allocate as bad syntax, or not at all.
    if (errno == ENOMEM)
        throw std::bad_alloc();
    if (json_error_code(&error) == json_error_stack_overflow)
        refuse_nesting();
    throw std::runtime_error("line " +
                             std::to_string(std::ranges::count(before, '\n') + error.line) +
                             " is not valid JSON: " + error.text);
}

/// Starts the ending that with_distinct_keys adds to a repeated key.
constexpr char key_end = '\1';

/// Jansson keeps only the last value of a repeated key, so each repeat is given an ending of its
/// own, which members_of takes off.
std::string with_distinct_keys(std::string_view text) {
    std::string distinct;
    std::size_t copied = 0;
    std::vector<std::set<std::string_view>> open_objects;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '{') {
            if (open_objects.size() == importing::max_nesting)
                refuse_nesting();
            open_objects.emplace_back();
        } else if (text[at] == '}' && !open_objects.empty()) {
            open_objects.pop_back();
        } else if (text[at] == '"') {
            const auto start = ++at;
            while (at < text.size() && text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            const auto next = text.find_first_not_of(" \t\r\n", at + 1);
            const bool is_key = next < text.size() && text[next] == ':' && !open_objects.empty();
            if (is_key && !open_objects.back().insert(text.substr(start, at - start)).second) {
                distinct.append(text.substr(copied, at - copied)) += "\\u0001" + std::to_string(at);
                copied = at;
            }
        }
    }
    return distinct += text.substr(copied);
}

} // namespace

Json parse_json(std::string_view text) {
    const auto distinct = with_distinct_keys(text);
    text = distinct;
    Json values(json_array(), json_decref);
    std::size_t at = 0;
    do {
        // As reals, numbers that are too long for an integer do not spoil the file.
        constexpr auto flags = JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL;
        json_error_t error{};
        errno = 0;
        json_t* value = json_loadb(text.data() + at, text.size() - at, flags, &error);
        if (value == nullptr)
            refuse_json(error, text.substr(0, at));
        if (json_array_append_new(values.get(), value) != 0)
            throw std::bad_alloc();
        check_json_nesting(value, 1);
        at += static_cast<std::size_t>(error.position);
    } while (!is_blank(text.substr(at)));

    if (json_array_size(values.get()) > 1)
        return values;
    return {json_incref(json_array_get(values.get(), 0)), json_decref};
}

std::vector<Member> members_of(json_t* value) {
    std::vector<Member> members;
    members.reserve(json_array_size(value) + json_object_size(value));
    for (std::size_t index = 0; index < json_array_size(value); ++index)
        members.push_back({{}, json_array_get(value, index)});
    for (void* at = json_object_iter(value); at != nullptr; at = json_object_iter_next(value, at)) {
        const std::string_view key = json_object_iter_key(at);
        members.push_back({key.substr(0, key.find(key_end)), json_object_iter_value(at)});
    }
    return members;
}

std::string text_of(const json_t* value) {
    if (json_is_string(value))
        return {json_string_value(value), json_string_length(value)};
    return json_is_number(value) ? format_number(json_number_value(value)) : "";
}

std::vector<std::string> texts_in(json_t* value) {
    std::vector<std::string> texts;
    for (const auto& member : members_of(value))
        texts.push_back(text_of(member.value));
    return texts;
}

} // namespace lexicade::unpacking
