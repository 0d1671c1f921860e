#include "lexicade/games/cougars/notes.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include <optional>

namespace lexicade::cougars {
namespace {

using Mark = NotedLetter::Mark;

std::optional<Mark> mark_for(char32_t sign) {
    switch (sign) {
    case '+':
        return Mark::in;
    case '-':
        return Mark::out;
    case '=':
        return Mark::unsure;
    default:
        return std::nullopt;
    }
}

} // namespace

Notes::Notes(const std::vector<Letters>& secrets) {
    bool latin = false;
    for (const auto& secret : secrets) {
        for (const char32_t letter : secret) {
            if (letter > 'z')
                marks_.try_emplace(letter, Mark::unsure);
            else
                latin = true;
        }
    }
    for (char32_t letter = 'a'; latin && letter <= 'z'; ++letter)
        marks_.try_emplace(letter, Mark::unsure);
}

bool Notes::is_note(std::string_view line) {
    return !line.empty() && mark_for(static_cast<unsigned char>(line.front()));
}

bool Notes::apply(std::string_view line) {
    auto marks = marks_;
    std::optional<Mark> mark;
    bool has_letters = false;
    for (const auto& glyph : spell(line)) {
        const char32_t character = first_code_point(glyph.shown);
        if (mark_for(character)) {
            mark = mark_for(character);
        } else if (mark && glyph.is_letter()) {
            marks[letter_code(glyph)] = *mark;
            has_letters = true;
        } else if (character != ' ') {
            return false;
        }
    }
    marks_ = std::move(marks);
    return has_letters;
}

void Notes::strike_out(const Letters& letters) {
    for (const char32_t letter : letters)
        marks_[letter] = Mark::out;
}

std::vector<NotedLetter> Notes::alphabet() const {
    std::vector<NotedLetter> alphabet;
    alphabet.reserve(marks_.size());
    for (const auto& [letter, mark] : marks_)
        alphabet.push_back({letter_with_code(letter), mark});
    return alphabet;
}

} // namespace lexicade::cougars
