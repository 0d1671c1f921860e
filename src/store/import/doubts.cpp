#include "lexicade/store/import/doubts.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

/// `apple 苹果`
bool mixes_scripts(std::string_view word) {
    const auto first = word.substr(0, word.find(' '));
    const auto rest = word.substr(first.size());
    const auto is_wide = [](std::string_view text) {
        return display_width(text) > std::ssize(decode_utf8(text));
    };
    return !rest.empty() && is_wide(first) != is_wide(rest);
}

bool looks_like_more_than_a_word(const Entry& entry) {
    const auto word = start_of(entry.word, 200);
    if (word.find_first_of("_{}<>[]/~=") != nowhere)
        return true;
    const bool ends_in_a_number = has(word, " ") && is_digit(word[word.rfind(' ') + 1]);
    return entry.clue.empty() && (count_words(word) > 2 || ends_in_a_number || mixes_scripts(word));
}

} // namespace

void Doubts::Kind::add(std::size_t line, const std::string& text) {
    if (count++ > 0)
        return;
    first_line = line;
    example = text;
}

void Doubts::weigh(std::size_t line, const Entry& entry) {
    if (!entry.clue.empty() && is_digit(entry.clue.front()) && marker_size(entry.clue, false) > 0)
        numbered_clues_.add(line, entry.clue);
    if (is_simple_word(entry.word))
        return;
    if (looks_like_more_than_a_word(entry))
        odd_.add(line, entry.word);
    else if (entry.clue.empty() && has(entry.word, "-"))
        hyphenated_.add(line, entry.word);
}

void Doubts::report(Notes& notes, std::size_t entries) const {
    constexpr std::string_view remedy = "; a tab would part word from meaning";
    if (odd_.count > 0)
        notes.add(odd_.first_line, "took all of", odd_.example,
                  "for one word" +
                      (odd_.count > 1 ? ", and " + std::to_string(odd_.count - 1) + " more like it"
                                      : "") +
                      std::string(remedy));
    if (hyphenated_.count > 1 && hyphenated_.count >= entries)
        notes.add(hyphenated_.first_line, "took", hyphenated_.example,
                  "and the lines like it for hyphenated words" + std::string(remedy));
    if (numbered_clues_.count > 1)
        notes.add(numbered_clues_.first_line, "took", numbered_clues_.example,
                  "for a meaning, though it could be a second column of words");
}

} // namespace lexicade::importing
