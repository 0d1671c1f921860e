#include "lexicade/store/import/lines.hpp"

#include <string>

namespace lexicade::importing {

std::string_view start_of(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80)
        --bytes;
    return text.substr(0, bytes);
}

std::string_view strip(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::size_t count_words(std::string_view text) {
    std::size_t count = 0;
    char previous = ' ';
    for (const char c : text) {
        if (is_blank(previous) && !is_blank(c))
            ++count;
        previous = c;
    }
    return count;
}

bool is_among(std::string_view name, std::string_view names) {
    return !name.empty() && !has(name, " ") && has(names, ' ' + std::string(name) + ' ');
}

} // namespace lexicade::importing
