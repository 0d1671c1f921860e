#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace lexicade::importing {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != nowhere;
}

inline bool has(std::string_view text, char character) {
    return text.find(character) != nowhere;
}

/// `words` has a space at each end and between its words.
inline bool is_among(std::string_view word, std::string_view words) {
    return !has(word, ' ') && has(words, ' ' + std::string(word) + ' ');
}

inline std::string_view strip(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// To a spreadsheet, once any apostrophes before it are gone.
inline bool starts_like_formula(std::string_view cell) {
    const auto start = cell.find_first_not_of('\'');
    return start != nowhere && has("=+-@", cell[start]);
}

/// Whether there are items, and at least that percentage of them pass the test.
template <typename Items, typename Test>
bool at_least(std::size_t percent, const Items& items, Test test) {
    const std::size_t passed = std::count_if(items.begin(), items.end(), test);
    return !items.empty() && passed * 100 >= items.size() * percent;
}

} // namespace lexicade::importing
