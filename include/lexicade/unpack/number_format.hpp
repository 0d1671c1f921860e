#pragma once

#include <string>
#include <string_view>

namespace lexicade::unpacking {

/// The code of one of Excel's own formats. Empty unless it changes what a number means.
std::string_view built_in_format(unsigned id);

/// A time, a date, a percentage or a fraction as its format code shows it, with English names. Any
/// other number is written plainly. Days count from 1900, or in old Mac workbooks from 1904.
std::string shown_number(double number, std::string_view code, bool from_1904);

} // namespace lexicade::unpacking
