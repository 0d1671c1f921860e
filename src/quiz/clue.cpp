#include "lexicade/quiz/clue.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/spelling.hpp"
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

constexpr std::array<std::string_view, 4> endings_after_doubling{"ed", "ing", "er", "est"};
/// Hebrew and Arabic join the article to its word.
constexpr std::array<std::string_view, 2> joined_articles{"\u05D4", "\u0627\u0644"};

/// The key itself, and the keys of its plain inflections.
std::vector<std::string> inflected(const std::string& key) {
    std::vector<std::string> keys{key};
    for (const auto& rule : inflections)
        if (key.ends_with(rule.ending) && count_letters(key) >= rule.min_letters)
            for (const auto ending : split(rule.endings, ' '))
                keys.push_back(key.substr(0, key.size() - rule.ending.size()).append(ending));
    // English doubles a last consonant, as in "running".
    if (key.size() > 2 && is_ascii(key))
        for (const auto ending : endings_after_doubling)
            keys.push_back(key + key.back() + std::string(ending));
    for (const auto article : joined_articles)
        keys.push_back(std::string(article) + key);
    return keys;
}

/// The keys that this one is a plain inflection of: "horse" for "horses".
std::vector<std::string> stems_of(const std::string& key) {
    std::vector<std::string> stems;
    for (const auto& rule : inflections)
        for (const auto ending : split(rule.endings, ' '))
            if (key.ends_with(ending))
                stems.push_back(key.substr(0, key.size() - ending.size()).append(rule.ending));
    for (const auto ending : endings_after_doubling)
        if (key.ends_with(ending) && key.size() > ending.size())
            stems.push_back(key.substr(0, key.size() - ending.size() - 1));
    for (const auto article : joined_articles)
        if (key.starts_with(article))
            stems.push_back(key.substr(article.size()));
    // "thing" does not come from "the", and a clue needs such words.
    constexpr std::string_view never_inflected =
        " an and are as at but for he her his in is it me my no not of off on or our she so the "
        "to us was we with you ";
    std::erase_if(stems, [&](const std::string& stem) {
        return count_letters(stem) < 2 || std::ranges::count(inflected(stem), key) == 0 ||
               never_inflected.find(' ' + stem + ' ') != std::string_view::npos;
    });
    return stems;
}

/// A spelling that would give the answer away.
struct Giveaway {
    std::string key;
    /// "ice cream" is found in "ice-cream", but "into" is not found in "in to".
    bool may_have_gaps;
};

std::vector<Giveaway> giveaways_of(const Entry& entry) {
    std::vector<Giveaway> giveaways;
    const Answer answer(entry);
    for (const auto& form : answer.forms()) {
        const bool has_gaps = length_of(graphemes(form.word)) > count_letters(form.word);
        for (const auto& key : inflected(answer_key(form.word)))
            giveaways.push_back({key, has_gaps});
        for (const auto& key : stems_of(answer_key(form.word)))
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

std::string blanked(std::string_view sentence, const Entry& entry) {
    const auto giveaways = giveaways_of(entry);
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

/// "the ___" and "(n.) ___" do not.
bool gives_something(std::string_view blanked) {
    return std::ranges::any_of(runs_in(blanked), [](std::string_view word) {
        return !is_article(word) && !is_grammar_label(word);
    });
}

} // namespace

std::string blanked_clue(const Entry& entry) {
    auto clue = blanked(entry.clue, entry);
    return gives_something(clue) ? clue : entry.clue;
}

std::string gapped_example(const Entry& entry) {
    auto gapped = blanked(entry.example, entry);
    return gapped != entry.example && gives_something(gapped) ? gapped : std::string();
}

} // namespace lexicade::quiz
