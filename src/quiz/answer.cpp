#include "lexicade/quiz/answer.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using Verdict = Judgement::Verdict;

/// The alternative with and without each optional part, the shortest first.
std::vector<std::string> variants_of(const std::vector<WordPart>& parts) {
    // Each optional part doubles their number. Past this, the rest can only be left out.
    constexpr std::size_t max_variants = 32;
    std::vector<std::string> variants(1);
    for (const auto& part : parts) {
        const auto count = variants.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (!part.optional)
                variants[i] += part.text;
            else if (count < max_variants)
                variants.push_back(variants[i] + part.text);
        }
    }
    for (auto& variant : variants) {
        std::erase_if(variant, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']'; });
        variant = clean_text(variant);
    }
    return variants;
}

std::vector<Answer::Character> characters_of(const std::vector<WordPart>& parts) {
    std::string required;
    for (const auto& part : parts)
        required += part.optional ? "" : part.text;
    int article_letters = count_letters(leading_article(trim(required)));
    std::vector<Answer::Character> characters;
    for (const auto& part : parts) {
        for (auto& glyph : spell(part.text)) {
            const bool is_asked = !part.optional && glyph.is_letter() && article_letters-- <= 0;
            characters.push_back({std::move(glyph), is_asked});
        }
    }
    return characters;
}

/// The answer_key of each run of letters, so that "Hund, -e" is not "Hunde".
std::vector<std::string> words_of(std::string_view text, Accents accents) {
    std::vector<std::string> words(1);
    for (const auto& glyph : spell(text)) {
        if (glyph.is_letter())
            words.back() += answer_key(glyph.shown, accents);
        else
            words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

/// Digits need not be typed, but "H3O" is not "H2O".
bool has_stray_digit(std::string_view line, std::string_view written) {
    return std::ranges::any_of(line, [&](char c) {
        return c >= '0' && c <= '9' && written.find(c) == std::string_view::npos;
    });
}

/// Whether one letter changed, added or dropped makes the words the same.
bool is_one_letter_off(std::string_view typed, std::string_view word) {
    const auto typed_key = answer_key(typed);
    const auto word_key = answer_key(word);
    auto one = graphemes(typed_key);
    auto other = graphemes(word_key);
    // Any character at all is one off a word of one character.
    if (other.size() < 2)
        return false;
    const auto start = std::ranges::mismatch(one, other);
    one.erase(one.begin(), start.in1);
    other.erase(other.begin(), start.in2);
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.pop_back();
        other.pop_back();
    }
    return std::max(one.size(), other.size()) == 1;
}

Judgement judge_form(std::string_view line, const Answer::Form& form, Strictness strictness) {
    const bool strict = strictness == Strictness::strict;
    const auto whole = form.article + form.word;
    const auto spells = [&](std::string_view typed, std::string_view word) {
        return answer_key(typed) == answer_key(word) ||
               answer_key(typed, Accents::spelt_out) == answer_key(word, Accents::spelt_out);
    };
    const bool with_article = spells(line, whole);
    if (with_article || spells(line, form.word)) {
        if (strict && form.needs_article && !with_article)
            return {Verdict::wrong_article, "The article is missing."};
        if (answer_key(line, Accents::kept) ==
            answer_key(with_article ? whole : form.word, Accents::kept))
            return {Verdict::right};
        if (strict)
            return {Verdict::wrong_accent, "An accent is missing or wrong."};
        return {Verdict::right, "Mind the spelling: " + whole};
    }
    const auto article = leading_article(line);
    if (!form.article.empty() && !article.empty() && spells(line.substr(article.size()), form.word))
        return {Verdict::wrong_article, "The article is wrong."};
    if (is_one_letter_off(line, whole) || is_one_letter_off(line, form.word))
        return {Verdict::one_letter_off, "That is one letter off."};
    return {Verdict::wrong};
}

} // namespace

Answer::Answer(std::string_view written) : written_(written) {
    for (const auto& alternative : alternatives_of(written)) {
        const auto parts = parts_of(alternative);
        const bool is_first = forms_.empty();
        if (is_first)
            shown_ = characters_of(parts);
        for (const auto& variant : variants_of(parts)) {
            const std::string article(leading_article(variant));
            const bool needs_article = !article.empty() && answer_key(article) != "to";
            // In "to begin, start", the first alternative lends its article to the second.
            const bool borrows = article.empty() && !is_first;
            forms_.push_back({borrows ? forms_.front().article : article,
                              variant.substr(article.size()), needs_article, is_first});
        }
    }
}

Judgement Answer::judge(std::string_view line, Strictness strictness) const {
    line = trim(line);
    if (count_letters(line) == 0 || has_stray_digit(line, written_))
        return {Verdict::wrong};
    if (words_of(line, Accents::kept) == words_of(written_, Accents::kept))
        return {Verdict::right};
    // Verdicts are listed from the best to the worst, and a right answer is best with no remark.
    Judgement best{Verdict::wrong};
    for (const auto& form : forms_) {
        auto judgement = judge_form(line, form, strictness);
        if (judgement.verdict < best.verdict || (judgement.is_right() && judgement.remark.empty()))
            best = std::move(judgement);
    }
    if (!best.is_right() && strictness == Strictness::lenient &&
        words_of(line, Accents::dropped) == words_of(written_, Accents::dropped))
        return {Verdict::right, "Mind the spelling: " + written_};
    return best;
}

std::string_view Answer::without_article(std::string_view line) const {
    const bool has_article = std::ranges::any_of(
        forms_, [](const Form& form) { return form.is_shown && !form.article.empty(); });
    return has_article ? line.substr(leading_article(line).size()) : line;
}

int Answer::letters() const {
    return static_cast<int>(std::ranges::count_if(shown_, &Character::is_asked));
}

bool Answer::needs_article() const {
    return std::ranges::any_of(
        forms_, [](const Form& form) { return form.is_shown && form.needs_article; });
}

std::vector<std::string> answer_keys(std::string_view written) {
    // Most words have no notation, and a list may have 100,000 of them.
    if (auto key = answer_key(written); key == to_lower(written))
        return {std::move(key)};
    const Answer answer(written);
    std::vector<std::string> keys;
    for (const auto& form : answer.forms())
        for (const auto& word : {answer_key(form.word), answer_key(form.word, Accents::spelt_out)})
            for (const auto& key : {word, answer_key(form.article) + word})
                if (std::ranges::count(keys, key) == 0)
                    keys.push_back(key);
    return keys;
}

} // namespace lexicade::quiz
