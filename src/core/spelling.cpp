#include "lexicade/core/spelling.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>

namespace lexicade {
namespace {

/// In lower case, but for I and S, whose capitals each stand for two letters.
std::u32string exact_letters(std::string_view text) {
    std::string letters;
    for (const auto character : graphemes(text))
        letters += character == "I" || character == "S" ? std::string(character)
                                                        : answer_key(character, Accents::kept);
    return decode_utf8(letters);
}

/// `thủy` becomes `thuỷ`. Only a syllable that ends in oa, oe or uy has two places for its tone.
std::u32string with_tones_last(std::string_view text) {
    constexpr std::u32string_view on_first = U"òaóaỏaõaọaòeóeỏeõeọeùyúyủyũyụy";
    constexpr std::u32string_view on_last = U"oàoáoảoãoạoèoéoẻoẽoẹuỳuýuỷuỹuỵ";
    std::u32string letters;
    for (const auto run : runs_in(text)) {
        auto word = exact_letters(run);
        const auto vowels = std::min(word.find_first_not_of(U"bcdđghklmnprsStvx"), word.size());
        for (std::size_t pair = 0; pair < on_first.size(); pair += 2)
            if (word.substr(vowels) == on_first.substr(pair, 2))
                word.replace(vowels, 2, on_last.substr(pair, 2));
        letters += word;
    }
    return letters;
}

bool letters_agree(std::u32string_view one, std::u32string_view other) {
    const auto take = [&](std::u32string_view capital, std::u32string_view small) {
        // Capitals come first in Unicode, so this puts them in `one`.
        if (one.front() > other.front())
            std::swap(one, other);
        if (!one.starts_with(capital) || !other.starts_with(small))
            return false;
        one.remove_prefix(capital.size());
        other.remove_prefix(small.size());
        return true;
    };
    while (!one.empty() && !other.empty()) {
        const auto letter = one.substr(0, 1);
        if (!take(letter, letter) && !take(U"I", U"i") && !take(U"I", U"ı") && !take(U"S", U"s") &&
            !take(U"SS", U"ß"))
            return false;
    }
    return one.empty() && other.empty();
}

} // namespace

bool is_spelt_alike(std::string_view one, std::string_view other) {
    return letters_agree(exact_letters(one), exact_letters(other)) ||
           letters_agree(with_tones_last(one), with_tones_last(other));
}

std::vector<std::string> numbers_in(std::string_view text) {
    std::vector<std::string> numbers(1);
    for (const char32_t character : decode_utf8(text)) {
        if (const auto digit = digit_value(character))
            numbers.back() += static_cast<char>('0' + *digit);
        else if (!numbers.back().empty() && character != ',' && character != '.')
            numbers.emplace_back();
    }
    std::erase(numbers, "");
    return numbers;
}

bool numbers_agree(std::string_view typed, std::string_view written) {
    const auto given = numbers_in(typed);
    const auto numbers = numbers_in(written);
    auto next = given.begin();
    for (const auto& number : numbers)
        if (next != given.end() && *next == number)
            ++next;
    return next == given.end() || join(given, "") == join(numbers, "");
}

std::vector<std::string_view> runs_in(std::string_view text) {
    std::vector<std::string_view> runs;
    bool in_run = false;
    for (const auto character : graphemes(text)) {
        const bool belongs =
            count_letters(character) > 0 || digit_value(first_code_point(character));
        if (belongs && in_run)
            runs.back() = spanning(runs.back(), character);
        else if (belongs)
            runs.push_back(character);
        in_run = belongs;
    }
    return runs;
}

std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

} // namespace lexicade
