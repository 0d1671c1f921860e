#pragma once

#include <string>
#include <string_view>

namespace lexicade::unpacking {

bool is_blank(std::string_view text);

/// As a spreadsheet shows it: 3.0 is "3", and 1.1000000000000001 is "1.1".
std::string format_number(double number);

/// Adds a piece that is not blank, after the separator if there is text already.
void append_piece(std::string& text, std::string_view separator, std::string_view piece);

} // namespace lexicade::unpacking
