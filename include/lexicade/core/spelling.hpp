#pragma once

#include <string>
#include <string_view>
#include <vector>

// Comparing what was typed with what a list wrote, where no key alone can settle it.
namespace lexicade {

/// Whether they have the same letters and accents, in any case. A capital I is i or ı, SS is ß, and
/// a Vietnamese tone may stand in either of its places.
bool is_spelt_alike(std::string_view one, std::string_view other);

/// In plain digits: "H₂O, 1,000 times" has "2" and "1000".
std::vector<std::string> numbers_in(std::string_view text);

/// Whether the numbers that were typed, if any, are written ones, in their order.
bool numbers_agree(std::string_view typed, std::string_view written);

/// Each run of letters and digits, as a part of the text.
std::vector<std::string_view> runs_in(std::string_view text);

/// The text from the start of one of its runs to the end of another.
std::string_view spanning(std::string_view first, std::string_view last);

} // namespace lexicade
