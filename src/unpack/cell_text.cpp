#include "lexicade/unpack/cell_text.hpp"

#include <array>
#include <cstdio>

namespace lexicade::unpacking {

bool is_blank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

std::string format_number(double number) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", number);
    return digits.data();
}

void append_piece(std::string& text, std::string_view separator, std::string_view piece) {
    if (is_blank(piece))
        return;
    if (!text.empty())
        text += separator;
    text += piece;
}

} // namespace lexicade::unpacking
