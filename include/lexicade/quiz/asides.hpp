#pragma once

#include <string>
#include <string_view>
#include <vector>

// When a file is read, what stands in brackets before or after a word moves to the start of its
// clue: "(to) run" becomes "run", with the clue "(to) correr". It may still be typed.
namespace lexicade::quiz {

/// "(il/la) barman" gives "il/la", "il" and "la".
std::vector<std::string> asides_in(std::string_view clue);

/// "(n.) a pet" gives "a pet". A clue that is all asides stays as it is.
std::string_view after_asides(std::string_view clue);

/// The line without those asides that start or end it as words of their own.
std::string_view without_asides(std::string_view line, const std::vector<std::string>& asides);

} // namespace lexicade::quiz
