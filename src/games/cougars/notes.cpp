#include "lexicade/games/cougars/notes.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/word.hpp"

#include <optional>

namespace lexicade::cougars {
namespace {

std::optional<Mark> mark_for(std::string_view sign) {
    if (sign == "+")
        return Mark::in;
    if (sign == "-")
        return Mark::out;
    return sign == "=" ? std::optional(Mark::unsure) : std::nullopt;
}

void unpin(Notes& notes, char32_t letter) {
    std::erase_if(notes.pins, [&](const auto& pin) { return pin.second == letter; });
}

} // namespace

Mark Notes::of(char32_t letter) const {
    const auto found = letters.find(letter);
    return found == letters.end() ? Mark::unsure : found->second;
}

Letters Notes::apply(std::string_view line, int length) {
    auto notes = *this;
    std::optional<Mark> mark;
    Letters named;
    for (const auto& glyph : spell(line)) {
        const int place = parse_number<int>(glyph.shown).value_or(0);
        if (mark_for(glyph.shown)) {
            mark = mark_for(glyph.shown);
        } else if (mark && glyph.is_letter()) {
            named += letter_code(glyph);
            notes.letters[named.back()] = *mark;
            if (mark != Mark::in)
                unpin(notes, named.back());
        } else if (mark == Mark::in && !named.empty() && place >= 1 && place <= length) {
            unpin(notes, named.back());
            notes.letters[named.back()] = Mark::in;
            notes.pins[place - 1] = named.back();
        } else if (glyph.shown != " ") {
            return {};
        }
    }
    *this = std::move(notes);
    return named;
}

bool is_note(std::string_view line) {
    return mark_for(line.substr(0, 1)).has_value();
}

} // namespace lexicade::cougars
