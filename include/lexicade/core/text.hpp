#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

/// Without the ASCII white space at either end.
std::string_view trim(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Whether it ends in a full stop, an ellipsis, a question mark or an exclamation mark.
bool ends_sentence(std::string_view text);

/// For a sentence that ends in a player's word, which may have its own `.`, `?` or `!`.
std::string with_full_stop(std::string text);

/// "1 cat", "2 cats": for nouns whose plural ends in s.
std::string count_of(long long count, std::string_view noun);

std::string zero_padded(long long number, std::size_t digits);

/// 83456 is "83.4" with one decimal: cut, not rounded.
std::string format_thousandths(long long thousandths, std::size_t decimals);

/// Digits only: no sign, no spaces, nothing after them.
template <typename Integer>
std::optional<Integer> parse_number(std::string_view text) {
    Integer value{};
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end || text.front() == '-')
        return std::nullopt;
    return value;
}

/// A size as the int that counts and coordinates are reckoned in.
template <typename Container>
int length_of(const Container& container) {
    return static_cast<int>(container.size());
}

} // namespace lexicade
