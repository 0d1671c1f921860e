#include "lexicade/quiz/answer.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/asides.hpp"
#include "lexicade/quiz/readings.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

/// What may be typed for an optional part: all of it, or one side of its slash.
std::vector<std::string_view> fillings_of(std::string_view part, bool whole) {
    std::vector<std::string_view> fillings;
    if (!whole && part.find('/') != std::string_view::npos)
        fillings = split(part, '/');
    fillings.push_back(part);
    return fillings;
}

/// The alternative with and without each optional part, the shortest first.
std::vector<std::string> variants_of(const std::vector<WordPart>& parts, bool whole) {
    // Each optional part multiplies their number. Past this, the rest can only be left out.
    constexpr std::size_t max_variants = 32;
    std::vector<std::string> variants(1);
    for (const auto& part : parts) {
        const auto count = variants.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (!part.optional)
                variants[i] += part.text;
            else if (count < max_variants)
                for (const auto filling : fillings_of(part.text, whole))
                    variants.push_back(variants[i] + std::string(filling));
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
    bool in_article = article_letters > 0;
    std::vector<Answer::Character> characters;
    for (const auto& part : parts) {
        for (auto& glyph : spell(part.text)) {
            if (!part.optional && glyph.is_letter())
                in_article = article_letters-- > 0;
            characters.push_back({std::move(glyph), part.optional || in_article});
            // The article ends with its space or apostrophe.
            in_article = in_article && (article_letters > 0 || characters.back().glyph.is_letter());
        }
    }
    return characters;
}

} // namespace

Answer::Answer(const Entry& entry)
    : written_(entry.word), asides_(asides_in(entry.clue)), readings_(readings_of(entry)) {
    const auto alternatives =
        entry.whole ? std::vector{only_alternative_of(written_)} : alternatives_of(written_);
    for (int index = 0; index < length_of(alternatives); ++index) {
        const auto parts = parts_of(alternatives[index]);
        if (index == 0)
            shown_ = characters_of(parts);
        for (const auto& variant : variants_of(parts, entry.whole)) {
            const std::string article(leading_article(variant));
            const bool needs_article = !article.empty() && answer_key(article) != "to";
            // In "to begin, start", the first alternative lends its article to the second.
            const bool borrows = article.empty() && index > 0;
            forms_.push_back({borrows ? forms_.front().article : article,
                              variant.substr(article.size()), needs_article, index});
        }
    }
}

int Answer::letters() const {
    return static_cast<int>(std::ranges::count_if(shown_, &Character::is_asked));
}

bool Answer::has_article() const {
    const auto shows_one = [](const Form& form) {
        return form.is_shown() && !form.article.empty();
    };
    return std::ranges::any_of(forms_, shows_one) || std::ranges::any_of(asides_, is_article);
}

bool Answer::needs_article() const {
    // The first form has no optional part, so the article of "(der) Hund" is not needed.
    return forms_.front().needs_article;
}

std::string_view Answer::without_article(std::string_view line) const {
    return has_article() ? line.substr(leading_article(line).size()) : line;
}

} // namespace lexicade::quiz
