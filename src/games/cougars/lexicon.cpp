#include "lexicade/games/cougars/lexicon.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <stdexcept>

namespace lexicade::cougars {

std::optional<Letters> letters_of(std::string_view word) {
    if (is_ascii(word) && count_letters(word) == length_of(word))
        return decode_utf8(answer_key(word));
    Letters letters;
    for (const auto& glyph : spell(word)) {
        if (!glyph.is_letter())
            return std::nullopt;
        letters += letter_code(glyph);
    }
    return letters;
}

std::string Lexicon::spelling(const Letters& word) const {
    const auto found = entries.find(word);
    return found == entries.end() ? encode_utf8(word) : found->second.word;
}

std::vector<Letters> Lexicon::likeliest_list(const std::vector<Turn>& turns) const {
    if (!fitting_all(secrets, turns).empty())
        return secrets;
    for (const auto* read : {&familiar, &guesses})
        if (auto words = (*read)(); !fitting_all(words, turns).empty())
            return words;
    throw std::runtime_error("no word fits the results");
}

Lexicon lexicon_from(const std::vector<Entry>& list, int length) {
    Lexicon lexicon;
    for (const auto& entry : list) {
        const auto letters = letters_of(entry.word);
        if (letters && length_of(*letters) == length && is_isogram(*letters))
            lexicon.entries.try_emplace(*letters, entry);
    }
    for (const auto& known : lexicon.entries)
        lexicon.secrets.push_back(known.first);
    lexicon.guesses = lexicon.familiar = [secrets = lexicon.secrets] { return secrets; };
    return lexicon;
}

} // namespace lexicade::cougars
