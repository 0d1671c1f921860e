#pragma once

#include <array>
#include <cstdio>
#include <string>
#include <string_view>

namespace lexicade::unpacking {

inline bool is_blank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

/// As a spreadsheet shows it: 3.0 is "3", and 1.1000000000000001 is "1.1".
inline std::string format_number(double number) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", number);
    return digits.data();
}

/// Adds a piece that is not blank, after the separator if there is text already.
inline void append_piece(std::string& text, std::string_view separator, std::string_view piece) {
    if (is_blank(piece))
        return;
    if (!text.empty())
        text += separator;
    text += piece;
}

} // namespace lexicade::unpacking
