#include "lexicade/games/cougars/notes.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace lexicade::cougars {
namespace {

std::optional<Mark> mark_for(std::string_view sign) {
    if (sign == "+")
        return Mark::in;
    if (sign == "-")
        return Mark::out;
    return sign == "=" ? std::optional(Mark::unsure) : std::nullopt;
}

/// Exactly `count` of these letters are in the secret.
struct Fact {
    std::set<char32_t> letters;
    int count;
};

/// Settles the fact's open letters, if those that are settled leave only one way. Returns whether
/// it did.
bool settle(const Fact& fact, LetterMarks& certain) {
    const auto marked = [&](Mark mark) {
        return std::ranges::count_if(fact.letters,
                                     [&](char32_t letter) { return certain.of(letter) == mark; });
    };
    const auto open = marked(Mark::unsure);
    const auto missing = fact.count - marked(Mark::in);
    if (open == 0 || (missing != 0 && missing != open))
        return false;
    for (const char32_t letter : fact.letters)
        certain.letters.try_emplace(letter, missing == 0 ? Mark::out : Mark::in);
    return true;
}

void set_mark(LetterMarks& marks, char32_t letter, Mark mark) {
    marks.letters[letter] = mark;
    if (mark != Mark::in)
        std::erase_if(marks.pins, [&](const auto& pin) { return pin.second == letter; });
}

void set_pin(LetterMarks& marks, char32_t letter, int place) {
    set_mark(marks, letter, Mark::unsure);
    set_mark(marks, letter, Mark::in);
    marks.pins[place] = letter;
}

} // namespace

Mark LetterMarks::of(char32_t letter) const {
    const auto found = letters.find(letter);
    return found == letters.end() ? Mark::unsure : found->second;
}

Notes::Notes(const std::vector<Letters>& secrets) : length_(length_of(secrets.front())) {
    bool latin = false;
    for (const auto& secret : secrets) {
        for (const char32_t letter : secret) {
            if (letter > 'z')
                noted_.letters.try_emplace(letter, Mark::unsure);
            else
                latin = true;
        }
    }
    for (char32_t letter = 'a'; latin && letter <= 'z'; ++letter)
        noted_.letters.try_emplace(letter, Mark::unsure);
}

bool Notes::is_note(std::string_view line) {
    return mark_for(line.substr(0, 1)).has_value();
}

bool Notes::apply(std::string_view line) {
    auto marks = noted_;
    std::optional<Mark> mark;
    std::optional<char32_t> last_letter;
    for (const auto& glyph : spell(line)) {
        const int place = parse_number<int>(glyph.shown).value_or(0);
        if (mark_for(glyph.shown)) {
            mark = mark_for(glyph.shown);
        } else if (mark && glyph.is_letter()) {
            last_letter = letter_code(glyph);
            set_mark(marks, *last_letter, *mark);
        } else if (mark == Mark::in && last_letter && place >= 1 && place <= length_) {
            set_pin(marks, *last_letter, place - 1);
        } else if (glyph.shown != " ") {
            return false;
        }
    }
    noted_ = std::move(marks);
    return last_letter.has_value();
}

void Notes::pin(char32_t letter, int place) {
    set_pin(noted_, letter, place);
}

LetterMarks Notes::with_deductions(const std::vector<Turn>& turns) const {
    std::vector<Fact> facts{{{}, length_}};
    for (const auto& noted : noted_.letters)
        facts.front().letters.insert(noted.first);
    for (const auto& turn : turns)
        facts.push_back(
            {{turn.guess.begin(), turn.guess.end()}, turn.result.cats + turn.result.cougars});

    LetterMarks certain;
    while (!turns.empty() &&
           std::ranges::any_of(facts, [&](const Fact& fact) { return settle(fact, certain); })) {
    }
    auto marks = noted_;
    for (const auto& [letter, mark] : certain.letters)
        set_mark(marks, letter, mark);
    return marks;
}

} // namespace lexicade::cougars
