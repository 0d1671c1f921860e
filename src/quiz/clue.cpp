#include "lexicade/quiz/clue.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/answer.hpp"

#include <algorithm>
#include <array>

namespace lexicade::quiz {
namespace {

/// A word that has at least `min_letters` and ends in `ending` may swap it for any of `endings`.
struct Inflection {
    std::string_view ending;
    std::string_view endings;
    int min_letters;
};

// A list does not name its language, so every word is tried with all of these.
constexpr std::array<Inflection, 13> inflections{{
    {"", "es ing", 2},
    {"", "s ed", 3},
    {"", "er est e en n x", 4},
    {"e", "ed ing er est", 3},
    {"y", "ies ied ier iest", 3},
    {"ie", "ying", 3},
    {"f", "ves", 4},
    {"fe", "ves", 4},
    {"en", "e st t et", 5},
    {"o", "a as i", 4},
    {"a", "e", 4},
    {"", "а у е ы и ом ов", 3},
    {"а", "у е ы и ой", 4},
}};

/// The key itself, and the keys of its plain inflections.
std::vector<std::string> inflected(const std::string& key) {
    std::vector<std::string> keys{key};
    for (const auto& rule : inflections)
        if (key.ends_with(rule.ending) && count_letters(key) >= rule.min_letters)
            for (const auto ending : split(rule.endings, ' '))
                keys.push_back(key.substr(0, key.size() - rule.ending.size()).append(ending));
    // English doubles a last consonant, as in "running".
    if (key.size() > 2 && is_ascii(key))
        for (const char* ending : {"ed", "ing", "er", "est"})
            keys.push_back(key + key.back() + ending);
    // Hebrew and Arabic join the article to its word.
    for (const char* article : {"\u05D4", "\u0627\u0644"})
        keys.push_back(article + key);
    return keys;
}

/// A spelling that would give the answer away.
struct Giveaway {
    std::string key;
    /// "ice cream" is found in "ice-cream", but "into" is not found in "in to".
    bool may_have_gaps;
};

std::vector<Giveaway> giveaways_of(const std::string& written) {
    std::vector<Giveaway> giveaways;
    const Answer answer(written);
    for (const auto& form : answer.forms()) {
        const bool has_gaps = length_of(graphemes(form.word)) > count_letters(form.word);
        for (const auto& key : inflected(answer_key(form.word)))
            giveaways.push_back({key, has_gaps});
        giveaways.push_back({answer_key(form.word, Accents::spelt_out), has_gaps});
        // A phrase may inflect its first word instead, as in "giving up".
        if (const auto space = form.word.find(' '); space != std::string::npos)
            for (const auto& key : inflected(answer_key(form.word.substr(0, space))))
                giveaways.push_back({key + answer_key(form.word.substr(space)), true});
    }
    return giveaways;
}

/// The scripts from Thai to Khmer, and the wide ones, put no space before a word or its particle.
bool is_in_spaced_word(const Glyph& glyph) {
    const char32_t letter = first_code_point(glyph.shown);
    const bool unspaced = display_width(encode_utf8({&letter, 1})) > 1 ||
                          (letter >= U'ก' && letter <= 0x109F) ||
                          (letter >= U'ក' && letter <= 0x17FF);
    return glyph.is_letter() && !unspaced;
}

bool is_word_boundary(const std::vector<Glyph>& text, std::size_t position) {
    return position == 0 || position == text.size() || !is_in_spaced_word(text[position - 1]) ||
           !is_in_spaced_word(text[position]);
}

/// How many glyphs from `start` spell the giveaway and end a word; 0 if they do not.
std::size_t match_length(const std::vector<Glyph>& text, std::size_t start,
                         const Giveaway& giveaway) {
    std::string_view rest = giveaway.key;
    std::size_t end = start;
    for (; !rest.empty(); ++end) {
        if (end == text.size() || !rest.starts_with(text[end].key) ||
            (!text[end].is_letter() && !giveaway.may_have_gaps))
            return 0;
        rest.remove_prefix(text[end].key.size());
    }
    return is_word_boundary(text, end) ? end - start : 0;
}

std::string blanked(std::string_view sentence, const std::string& written) {
    const auto giveaways = giveaways_of(written);
    const auto text = spell(sentence);
    std::string result;
    for (std::size_t position = 0; position < text.size();) {
        std::size_t length = 0;
        if (text[position].is_letter() && is_word_boundary(text, position))
            for (const auto& giveaway : giveaways)
                length = std::max(length, match_length(text, position, giveaway));
        result += length > 0 ? "___" : text[position].shown;
        position += std::max<std::size_t>(length, 1);
    }
    return result;
}

} // namespace

std::string blanked_clue(const Entry& entry) {
    return blanked(entry.clue, entry.word);
}

std::string gapped_example(const Entry& entry) {
    auto gapped = blanked(entry.example, entry.word);
    return gapped == entry.example ? std::string() : gapped;
}

} // namespace lexicade::quiz
