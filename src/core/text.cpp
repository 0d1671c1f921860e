#include "lexicade/core/text.hpp"

namespace lexicade {

std::string_view trim(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const auto& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

bool ends_sentence(std::string_view text) {
    constexpr std::string_view marks[] = {".", "?", "!", "…", "。", "？", "！", "؟"};
    return std::ranges::any_of(marks, [&](std::string_view mark) { return text.ends_with(mark); });
}

std::string with_full_stop(std::string text) {
    if (!ends_sentence(text))
        text += '.';
    return text;
}

std::string count_of(long long count, std::string_view noun) {
    std::string text = std::to_string(count) + ' ' + std::string(noun);
    if (count != 1)
        text += noun.ends_with('s') ? "es" : "s";
    return text;
}

std::string zero_padded(long long number, std::size_t digits) {
    const auto text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string format_thousandths(long long thousandths, std::size_t decimals) {
    return std::to_string(thousandths / 1000) + '.' +
           zero_padded(thousandths % 1000, 3).substr(0, decimals);
}

} // namespace lexicade
