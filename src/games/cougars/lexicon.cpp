#include "lexicade/games/cougars/lexicon.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::cougars {

std::optional<Letters> letters_of(std::string_view word) {
    const auto characters = is_ascii(word) ? length_of(word) : length_of(graphemes(word));
    if (count_letters(word) != characters)
        return std::nullopt;
    return decode_utf8(answer_key(word));
}

std::string Lexicon::spelling(const Letters& word) const {
    const auto found = entries.find(word);
    return found == entries.end() ? encode_utf8(word) : found->second.word;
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
    lexicon.guesses = [secrets = lexicon.secrets] { return secrets; };
    return lexicon;
}

} // namespace lexicade::cougars
