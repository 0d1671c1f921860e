#include "lexicade/quiz/judge.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/scripts.hpp"
#include "lexicade/core/spelling.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/asides.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using Verdict = Judgement::Verdict;

/// A text with its keys, which are slow to make and often compared.
struct Keyed {
    explicit Keyed(std::string_view written)
        : text(written), key(answer_key(text)), spelt_out(answer_key(text, Accents::spelt_out)) {}

    bool has_letters_of(const Keyed& other) const {
        return key == other.key || spelt_out == other.spelt_out;
    }

    std::string text;
    std::string key;
    std::string spelt_out;
};

struct KeyedForm {
    Answer::Form form;
    Keyed with_article;
    Keyed word;
    /// The text whose digits may be typed. Those of "bank2" are in no form.
    std::string numbered;
};

KeyedForm keyed(const Answer::Form& form, const std::string& written) {
    return {form, Keyed(form.article + form.word), Keyed(form.word),
            numbers_in(form.word).empty() ? written : form.word};
}

/// For a line that has the letters of `meant`.
Judgement judge_spelling(const std::string& line, std::string_view meant,
                         const std::string& in_full, Strictness strictness) {
    if (is_spelt_alike(line, meant))
        return {Verdict::right};
    if (strictness == Strictness::strict)
        return misspelt(line);
    return {Verdict::right, "Mind the spelling: " + in_full, {line}};
}

Judgement judge_form(const Keyed& line, const KeyedForm& form, Strictness strictness) {
    const bool with_article = line.has_letters_of(form.with_article);
    if (!with_article && !line.has_letters_of(form.word))
        return {};
    if (!numbers_agree(line.text, form.numbered))
        return {Verdict::wrong_number, "The number is wrong."};
    if (strictness == Strictness::strict && form.form.needs_article && !with_article)
        return {Verdict::wrong_article, "The article is missing."};
    return judge_spelling(line.text, with_article ? form.with_article.text : form.word.text,
                          form.with_article.text, strictness);
}

/// Word by word, so that "Hund -e" is "Hund, -e" and "Hunde" is not.
Judgement judge_as_written(const std::string& line, const std::string& written,
                           Strictness strictness) {
    const auto keys_of = [](std::string_view text) {
        std::vector<std::string> keys;
        for (const auto run : runs_in(text))
            keys.push_back(answer_key(run));
        std::erase(keys, "");
        return keys;
    };
    if (keys_of(line) != keys_of(written) || !numbers_agree(line, written))
        return {};
    return judge_spelling(line, written, written, strictness);
}

/// The most runs from the start that are one of the forms, which is then taken out with the others
/// of its alternative. They are taken from `runs` too.
Judgement take_alternative(std::vector<std::string_view>& runs, std::vector<KeyedForm>& forms,
                           Strictness strictness) {
    for (int count = length_of(runs); count > 0; --count) {
        const Keyed part(spanning(runs.front(), runs[count - 1]));
        Judgement best;
        int alternative = 0;
        for (const auto& form : forms) {
            auto judgement = judge_form(part, form, strictness);
            if (judgement.is_right() && (!best.is_right() || judgement.is_exact())) {
                best = std::move(judgement);
                alternative = form.form.alternative;
            }
        }
        if (!best.is_right())
            continue;
        runs.erase(runs.begin(), runs.begin() + count);
        std::erase_if(forms,
                      [&](const auto& form) { return form.form.alternative == alternative; });
        return best;
    }
    return {};
}

/// "large, big" for "big, large, huge".
Judgement judge_several(std::string_view line, std::vector<KeyedForm> forms,
                        Strictness strictness) {
    Judgement all{Verdict::right};
    for (auto runs = runs_in(line); !runs.empty();) {
        const auto one = take_alternative(runs, forms, strictness);
        if (!one.is_right())
            return {};
        if (!one.is_exact()) {
            all.remark = one.remark;
            all.slips.push_back(one.slips.front());
        }
    }
    return all;
}

bool is_one_letter_off(const Keyed& line, const Keyed& word) {
    // Any character at all is one off a word of one character.
    if (count_letters(word.text) < 2)
        return false;
    // The key of ß is two letters, so the accents are tried too.
    return edits_between(line.key, word.key) == 1 ||
           (!is_ascii(word.text) && line.key != word.key &&
            edits_between(answer_key(line.text, Accents::kept),
                          answer_key(word.text, Accents::kept)) == 1);
}

Judgement judge_forms(const Keyed& line, const std::vector<KeyedForm>& forms,
                      Strictness strictness) {
    Judgement best;
    for (const auto& form : forms)
        best = better_of(std::move(best), judge_form(line, form, strictness));
    const auto is_near = [&](const KeyedForm& form) {
        return is_one_letter_off(line, form.word) ||
               (!form.form.article.empty() && is_one_letter_off(line, form.with_article));
    };
    if (best.verdict == Verdict::wrong && std::ranges::any_of(forms, is_near))
        return {Verdict::one_letter_off, "That is one letter off."};
    return best;
}

bool has_wrong_article(const Answer& answer, std::string_view line,
                       const std::vector<KeyedForm>& forms) {
    const auto article = leading_article(line);
    if (article.empty())
        return false;
    const Keyed word(line.substr(article.size()));
    const bool has_one_aside = std::ranges::any_of(answer.asides(), is_article);
    return std::ranges::any_of(forms, [&](const KeyedForm& form) {
        const auto& own = form.form.article;
        return (has_one_aside || !own.empty()) && !is_spelt_alike(own, article) &&
               word.has_letters_of(form.word);
    });
}

Judgement judge_line(const Answer& answer, std::string_view line, Strictness strictness) {
    if (count_letters(line) == 0)
        return {};
    std::vector<KeyedForm> forms;
    for (const auto& form : answer.forms())
        forms.push_back(keyed(form, answer.written()));
    const Keyed typed(line);
    auto best = better_of(judge_forms(typed, forms, strictness),
                          judge_as_written(typed.text, answer.written(), strictness));
    if (!best.is_right() && !answer.forms().back().is_shown())
        best = better_of(std::move(best), judge_several(line, forms, strictness));
    if (best.verdict >= Verdict::one_letter_off && has_wrong_article(answer, line, forms))
        return {Verdict::wrong_article, "The article is wrong."};
    return best;
}

} // namespace

Judgement judge(const Answer& answer, std::string_view line, Strictness strictness) {
    line = trim(line);
    if (line == answer.written())
        return {Verdict::right};
    auto best = judge_line(answer, line, strictness);
    const auto word = best.is_exact() ? line : without_asides(line, answer.asides());
    if (word == line)
        return best;
    // The aside has settled what comes before the word, so that is no wrong article.
    auto alone = judge_line(answer, word, strictness);
    return best.is_right() || alone.verdict == Verdict::wrong
               ? better_of(std::move(best), std::move(alone))
               : alone;
}

Judgement judge_reading(const Answer& answer, std::string_view line) {
    std::vector<KeyedForm> forms;
    for (const auto& reading : answer.readings())
        forms.push_back(keyed({.word = reading}, reading));
    auto judgement = judge_forms(Keyed(line), forms, Strictness::lenient);
    if (!judgement.is_right())
        return judgement;
    const auto written = "It is written " + with_full_stop(answer.forms().front().word);
    return {Verdict::right, std::string(trim(written + ' ' + judgement.remark))};
}

Judgement misspelt(std::string_view line) {
    return {Verdict::wrong_accent, std::ranges::any_of(decode_utf8(line), is_kana)
                                       ? "It is written in the other kana."
                                       : "An accent is missing or wrong."};
}

Judgement better_of(Judgement first, Judgement second) {
    const bool is_better =
        second.verdict < first.verdict || (second.is_exact() && !first.is_exact());
    return is_better ? std::move(second) : std::move(first);
}

} // namespace lexicade::quiz
