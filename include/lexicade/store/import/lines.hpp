#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

// Small tools for text whose lines end in '\n'.
namespace lexicade::importing {

constexpr std::size_t nowhere = std::string_view::npos;

/// How many lines or rows are looked at to settle a file's layout.
constexpr std::size_t sample_size = 200;

/// The text that is still to be read.
struct Lines {
    std::string_view rest;
    /// The number of the line that `rest` starts in.
    std::size_t number = 1;

    bool empty() const { return rest.empty(); }
    std::string_view peek() const { return rest.substr(0, rest.find('\n')); }

    /// Moves past the line that peek() gave.
    void skip(std::string_view line) {
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++number;
    }

    std::string_view take() {
        const auto line = peek();
        skip(line);
        return line;
    }
};

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

constexpr bool has(std::string_view text, std::string_view part) {
    return text.find(part) != nowhere;
}

/// One word in ASCII and nothing else. Long lists are nearly all such lines, so that every step of
/// the reading has a short cut for them.
constexpr bool is_simple_word(std::string_view text) {
    const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
    const auto belongs = [&](char c) { return is_letter(c) || is_digit(c) || c == '\''; };
    return !text.empty() && is_letter(text.front()) && std::ranges::all_of(text, belongs);
}

/// At most `bytes` of the text, ending with a whole character.
std::string_view start_of(std::string_view text, std::size_t bytes);

/// Without any of the ASCII `characters` at either end.
std::string_view strip(std::string_view text, std::string_view characters);

std::size_t count_words(std::string_view text);

/// Whether the name is in a list written as " one two three ".
bool is_among(std::string_view name, std::string_view names);

} // namespace lexicade::importing
