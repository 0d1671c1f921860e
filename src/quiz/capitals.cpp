#include "lexicade/quiz/capitals.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::quiz {

bool is_from_a_to_z(std::string_view word) {
    return is_ascii(word) || std::ranges::all_of(graphemes(word), [](std::string_view character) {
               return is_ascii(character) || !is_letter(first_code_point(character));
           });
}

bool suits_capitals(const std::vector<const Entry*>& list) {
    const auto others = std::ranges::count_if(
        list, [](const Entry* entry) { return !is_from_a_to_z(entry->word); });
    return others * 20 <= std::ssize(list);
}

std::string in_case(std::string_view word, bool capitals) {
    return capitals ? to_upper(word) : std::string(word);
}

} // namespace lexicade::quiz
