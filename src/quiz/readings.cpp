#include "lexicade/quiz/readings.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/scripts.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

bool is_ipa(std::u32string_view said) {
    // Zhuyin has its tone marks from the same block.
    const auto is_ipa_sign = [](char32_t sign) {
        return sign >= 0x250 && sign <= 0x2FF &&
               std::u32string_view(U"ˉˊˇˋ˙").find(sign) == std::u32string_view::npos;
    };
    return said.starts_with('/') || std::ranges::any_of(said, is_ipa_sign);
}

/// Puts the reading in the place of the characters that it is for. They reach back to the last
/// reading or mark of punctuation, less any kana at their start that the reading does not repeat.
void replace_by_reading(std::u32string& text, std::size_t earliest, std::u32string_view reading) {
    auto start = text.size();
    while (start > earliest && is_letter(text[start - 1]))
        --start;
    auto kanji = start;
    while (kanji < text.size() && is_kana(text[kanji]))
        ++kanji;
    text.resize(reading.starts_with(text.substr(start, kanji - start)) ? start : kanji);
    text += reading;
}

/// Empty if the word has no reading in square brackets.
std::u32string reading_in(std::string_view word) {
    std::u32string text;
    std::size_t read_up_to = 0;
    for (const auto& part : parts_of(word)) {
        const auto characters = decode_utf8(part.text);
        if (!part.optional) {
            text += characters;
        } else if (characters.find_first_of(U"[［【") == 0 && !is_ipa(characters)) {
            replace_by_reading(text, read_up_to, characters.substr(1, characters.size() - 2));
            read_up_to = text.size();
        }
    }
    return read_up_to == 0 ? U"" : text;
}

} // namespace

std::vector<std::string> readings_of(const Entry& entry) {
    const auto needs_reading = [](char32_t character) {
        return is_chinese_character(character) || is_kana(character);
    };
    if (std::ranges::none_of(decode_utf8(entry.word), needs_reading))
        return {};
    auto all = reading_in(entry.word);
    if (const auto said = decode_utf8(entry.pronunciation); !is_ipa(said))
        all += U'\n' + said;
    // The commas of a sentence are in its reading too.
    const bool is_one = entry.whole || is_one_sentence(entry.word);
    const std::u32string_view separators = is_one ? U"\n" : U"\n,;/、，；／";
    std::vector<std::string> readings(1);
    for (const char32_t character : all) {
        if (separators.find(character) == std::u32string_view::npos)
            append_utf8(readings.back(), character);
        else
            readings.emplace_back();
    }
    std::erase_if(readings, [](const std::string& reading) { return count_letters(reading) == 0; });
    return readings;
}

} // namespace lexicade::quiz
