#include "lexicade/games/vocab/clue.hpp"

#include "lexicade/core/unicode.hpp"

namespace lexicade::vocab {
namespace {

/// Wide scripts put no spaces between their words.
bool continues_word(const std::vector<Glyph>& clue, std::size_t position) {
    return position < clue.size() && clue[position].is_letter() &&
           display_width(clue[position].shown) < 2;
}

struct Answer {
    std::string key;
    int letters;
    bool has_gaps;
};

/// How many glyphs from `start` spell the answer; 0 if they do not.
std::size_t match_length(const std::vector<Glyph>& clue, std::size_t start, const Answer& answer) {
    std::string_view rest = answer.key;
    std::size_t end = start;
    for (; !rest.empty(); ++end) {
        if (end == clue.size() || !rest.starts_with(clue[end].key))
            return 0;
        if (!clue[end].is_letter() && (end == start || !answer.has_gaps))
            return 0;
        rest.remove_prefix(clue[end].key.size());
    }
    // Short answers turn up by chance inside other words: "cats" tells, "category" does not.
    const bool starts_word = start == 0 || !continues_word(clue, start - 1);
    const bool plural = continues_word(clue, end) && clue[end].key == "s";
    const bool ends_word = !continues_word(clue, end + (plural ? 1 : 0));
    const bool tells = answer.letters > 3 || (starts_word && ends_word);
    return tells ? end - start : 0;
}

} // namespace

std::string blanked_clue(const Entry& entry) {
    const int letters = count_letters(entry.word);
    const Answer answer{answer_key(entry.word), letters, std::ssize(spell(entry.word)) > letters};
    const auto clue = spell(entry.clue);

    std::string blanked;
    for (std::size_t position = 0; position < clue.size();) {
        const auto length = match_length(clue, position, answer);
        blanked += length > 0 ? "___" : clue[position].shown;
        position += std::max<std::size_t>(length, 1);
    }
    return blanked;
}

} // namespace lexicade::vocab
