#include "lexicade/core/speech.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade {

std::optional<std::string> language_code(std::string_view text) {
    constexpr std::size_t longest = 32;
    auto code = to_lower(text);
    std::ranges::replace(code, '_', '-');
    if (code.size() < 2 || code.size() > longest || code.front() < 'a' ||
        code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
        return std::nullopt;
    return code;
}

} // namespace lexicade
