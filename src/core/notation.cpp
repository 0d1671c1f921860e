#include "lexicade/core/notation.hpp"

#include "lexicade/core/spelling.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>
#include <array>

namespace lexicade {
namespace {

// Each list of words has a space on both sides of every word.
constexpr std::string_view articles =
    " to the a an der die das ein eine le la les l' un une des el los las una unos unas "
    "il lo gli uno un' os um uma het een ett att å ο η το οι τα ";
/// These also start phrases such as "de temps en temps", so they count only before one word.
constexpr std::string_view doubtful_articles = " de en i o ";
/// After these, "die" is the English verb.
constexpr std::string_view particles = " away down for from of off out ";
constexpr std::string_view grammar_labels =
    " m f n nt mf nm nf pl sg mpl fpl npl m.pl f.pl n.pl n.m n.f adj adv Pl Sg "
    "v. vi. vt. prep. conj. pron. м ж ср ";
constexpr std::string_view feminine_endings = " innen ive euse trice ère ne le se ra ";
constexpr std::string_view placeholders = " sb sth sb's etw jdn jdm jds qn qc qch qqn qqch ";
/// A slash between two of these parts them alone: `ask him/her out`, `turn on/off the light`.
constexpr std::string_view small_words =
    " he she it him her his its me my you your them their someone somebody something "
    "at by for from in into of off on out up down with without er sie ihn ihm elle ";

/// What an ending after a slash takes the place of. The first that fits is used.
struct Ending {
    std::string_view ending;
    std::string_view replaces;
};

constexpr std::array<Ending, 23> slashed_endings{{
    {"a", "o"},    {"a", "e"},        {"as", "os"},      {"o", "a"},      {"ra", "r"},
    {"ive", "if"}, {"ve", "f"},       {"euse", "eux"},   {"euse", "eur"}, {"se", "x"},
    {"se", "r"},   {"trice", "teur"}, {"trice", "tore"}, {"ère", "er"},   {"ая", "ый"},
    {"ая", "ий"},  {"ая", "ой"},      {"a", ""},         {"e", ""},       {"in", ""},
    {"innen", ""}, {"ne", ""},        {"le", ""},
}};

constexpr std::u32string_view slashes = U"/／";
constexpr std::u32string_view opening_brackets = U"([{（［【";
constexpr std::u32string_view closing_brackets = U")]}）］】";
constexpr std::u32string_view commas = U",;、，；،";

bool is_listed(std::string_view word, std::string_view words) {
    return !word.empty() && words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// Abbreviations are written with or without their dot.
bool is_abbreviation(std::string_view word, std::string_view words) {
    return is_listed(word, words) ||
           (word.ends_with('.') && is_listed(word.substr(0, word.size() - 1), words));
}

bool is_one_of(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

bool starts_with_one_of(std::string_view text, std::u32string_view characters) {
    return !text.empty() && is_one_of(first_code_point(text), characters);
}

char32_t last_code_point_of(std::string_view text) {
    return text.empty() ? U' ' : decode_utf8(text).back();
}

bool starts_with_capital(std::string_view text) {
    const auto first = first_characters(text, 1);
    return to_lower(first) != first;
}

bool ends_in_ellipsis(std::string_view text) {
    return text.ends_with("…") || text.ends_with("...");
}

std::string_view last_word_of(std::string_view text) {
    return text.substr(text.rfind(' ') + 1);
}

std::string_view first_word_of(std::string_view text) {
    return text.substr(0, text.find(' '));
}

/// Each outermost pair of brackets is an optional part. One that never closes is punctuation.
std::vector<WordPart> bracketed_parts(std::string_view text) {
    std::vector<WordPart> parts{{"", false}};
    int depth = 0;
    for (const char32_t character : decode_utf8(text)) {
        if (is_one_of(character, opening_brackets) && depth++ == 0)
            parts.push_back({"", false});
        append_utf8(parts.back().text, character);
        if (is_one_of(character, closing_brackets) && depth > 0 && --depth == 0) {
            parts.back().optional = true;
            parts.push_back({"", false});
        }
    }
    return parts;
}

/// Splits at the separators outside brackets, and trims the pieces.
std::vector<std::string> split_outside_brackets(std::string_view text,
                                                std::u32string_view separators) {
    std::vector<std::string> pieces(1);
    for (const auto& part : bracketed_parts(text)) {
        for (const char32_t character : decode_utf8(part.text)) {
            if (!part.optional && is_one_of(character, separators))
                pieces.emplace_back();
            else
                append_utf8(pieces.back(), character);
        }
    }
    for (auto& piece : pieces)
        piece = std::string(trim(piece));
    return pieces;
}

/// Drops a sense number in brackets, `Bank (2)`, and a reading, `残[のこ]す`.
std::string without_annotations(std::string_view written) {
    std::string kept;
    for (const auto& part : bracketed_parts(written)) {
        const bool is_number = count_letters(part.text) == 0;
        const bool is_reading = starts_with_one_of(part.text, U"[［【") &&
                                (is_syllable(last_code_point_of(kept)) || kept.ends_with("々"));
        if (!part.optional || !(is_number || is_reading))
            kept += part.text;
    }
    return std::string(trim(kept));
}

/// `bank2` and `bank²` are a second sense, but `B12` and `CO2` are words, and so is `lao3shi1`.
std::string without_sense_number(std::string_view text) {
    if (!is_one_of(last_code_point_of(text), U"123456789¹²³⁴⁵"))
        return std::string(text);
    const auto word = trim(text.substr(0, text.size() - graphemes(text).back().size()));
    const bool ordinary =
        count_letters(word) > 2 && to_upper(word) != word && numbers_in(word).empty();
    return std::string(ordinary && is_letter(last_code_point_of(word)) ? word : text);
}

bool starts_like_an_ending(std::string_view text) {
    return starts_with_one_of(text, U"-‐–—¨~+");
}

/// Drops what follows the word itself: `Hund -e`, `lux f.`, `cum + abl.`
std::string without_grammar(std::string_view piece) {
    auto words = split_outside_brackets(piece, U" ");
    const auto grammar = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        return word == "+" || (starts_like_an_ending(word) && count_letters(word) > 0);
    });
    words.erase(grammar, words.end());
    while (words.size() > 1 && is_abbreviation(words.back(), grammar_labels))
        words.pop_back();
    std::erase(words, "");
    return without_sense_number(join(words, " "));
}

/// Whether a piece after a separator is grammar for the first, and no alternative to it.
bool is_grammar_for(std::string_view first, std::string_view piece) {
    const bool all_in_brackets = std::ranges::all_of(bracketed_parts(piece), [](const auto& part) {
        return part.optional || count_letters(part.text) == 0;
    });
    return all_in_brackets || (count_letters(piece) == 1 && !is_playable_word(piece)) ||
           (starts_like_an_ending(piece) && !starts_like_an_ending(first)) ||
           is_abbreviation(first_word_of(piece), grammar_labels) ||
           (count_letters(first) > 3 && is_listed(piece, feminine_endings)) ||
           (piece == "in" && starts_with_capital(last_word_of(first)));
}

/// The text split at commas, semicolons, and slashes that have a space before them.
std::vector<std::string> pieces_of(std::string_view text) {
    std::vector<std::string> pieces;
    for (const auto& piece : split_outside_brackets(text, is_one_sentence(text) ? U"" : commas)) {
        const bool spaced = piece.find(" /") != std::string::npos;
        for (auto& part : split_outside_brackets(piece, spaced ? U"/" : U""))
            pieces.push_back(std::move(part));
    }
    return pieces;
}

/// Whether the pieces are forms of one word: `lux, lucis f.`, `gehen, ging, ist gegangen`.
bool are_principal_parts(const std::vector<std::string>& pieces) {
    const auto has_gender = [](std::string_view piece) {
        return is_abbreviation(last_word_of(piece), " m f n m/f ");
    };
    if (pieces.size() < 2)
        return false;
    const bool german_perfect =
        is_listed(first_word_of(pieces.back()), " hat ist hat/ist ist/hat ");
    return (german_perfect && pieces.back().find(' ') != std::string::npos) ||
           (has_gender(pieces.back()) && !has_gender(pieces[0]) &&
            first_characters(pieces[0], 1) == first_characters(pieces[1], 1));
}

/// `amigo` and `a` give `amiga`. It is empty if the ending makes no word, as a plural's does not.
std::string with_ending(const std::string& word, std::string_view ending) {
    if (starts_like_an_ending(ending))
        ending.remove_prefix(first_characters(ending, 1).size());
    const auto* rule = std::ranges::find_if(slashed_endings, [&](const Ending& candidate) {
        return candidate.ending == ending && word.ends_with(candidate.replaces);
    });
    if (rule == slashed_endings.end() || (ending == "e" && starts_with_capital(word)))
        return {};
    // Spanish drops the accent: `inglés/a` is `inglesa`.
    for (const std::string_view stressed : {"és", "án", "ón", "ín"})
        if (ending == "a" && word.ends_with(stressed))
            return word.substr(0, word.size() - stressed.size()) + search_key(stressed) + 'a';
    return word.substr(0, word.size() - rule->replaces.size()).append(ending);
}

bool is_ending_for(std::string_view word, std::string_view piece) {
    return is_grammar_for(word, piece) || (piece == "as" && word.ends_with("os"));
}

/// What one word with slashes stands for: `bath/shower`, `amigo/a`.
std::vector<std::string> choices_in(std::string_view word) {
    std::vector<std::string> choices;
    for (const auto& piece : split_outside_brackets(word, slashes)) {
        if (choices.empty() || is_article(choices.front()) ||
            !is_ending_for(choices.front(), piece))
            choices.push_back(piece);
        else if (auto ended = with_ending(choices.front(), piece); !ended.empty())
            choices.push_back(std::move(ended));
    }
    return choices;
}

/// The phrase with each choice of its words. Those after an article agree with it: `el/la amigo/a`.
std::vector<std::string> phrases_in(std::string_view text) {
    constexpr std::size_t max_phrases = 32;
    std::vector<std::string> phrases(1);
    bool agree = false;
    for (const auto& word : split_outside_brackets(text, U" ")) {
        // The slash of `24/7` parts no words.
        const auto choices = count_letters(word) == 0 ? std::vector{word} : choices_in(word);
        const bool paired = agree && choices.size() == phrases.size();
        std::vector<std::string> longer;
        for (std::size_t i = 0; i < phrases.size(); ++i)
            for (std::size_t j = 0; j < choices.size() && longer.size() < max_phrases; ++j)
                if (!paired || i == j)
                    longer.emplace_back(trim(phrases[i] + ' ' + choices[j]));
        agree = agree || (choices.size() > 1 && is_article(choices.front()));
        phrases = std::move(longer);
    }
    return phrases;
}

/// Whether the words on the two sides of a slash are of a kind, so that it surely parts them alone.
bool are_counterparts(std::string_view left, std::string_view right) {
    const auto is_small = [](std::string_view word) {
        return is_article(word) || is_listed(to_lower(word), small_words);
    };
    const bool both_small =
        is_small(left) && is_small(right) && is_article(left) == is_article(right);
    return both_small || is_abbreviation(right, placeholders) || is_ending_for(left, right) ||
           count_letters(right) == 0;
}

/// Whether two pieces begin or end with the same word, or each begin with an article.
bool are_parallel(std::string_view left, std::string_view right) {
    return first_word_of(left) == first_word_of(right) ||
           last_word_of(left) == last_word_of(right) ||
           (!leading_article(left).empty() && !leading_article(right).empty());
}

/// A slash parts the two words that it touches, `take a bath/shower`, or two whole phrases,
/// `der Arzt/die Ärztin`. Where nothing tells which, as in `look after/take care of`, both win.
std::vector<std::string> slashed_alternatives(const std::string& text) {
    auto pieces = split_outside_brackets(text, slashes);
    if (pieces.size() == 1)
        return pieces;
    const auto is_phrase = [](const std::string& piece) {
        return split_outside_brackets(without_grammar(piece), U" ").size() > 1;
    };
    bool parts_words = !is_phrase(pieces.back()) && is_phrase(pieces.front());
    bool parts_phrases = true;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        const bool parallel = are_parallel(pieces[i - 1], pieces[i]);
        const auto left = last_word_of(pieces[i - 1]);
        const auto right = first_word_of(pieces[i]);
        // `dafür/dagegen sein`
        const bool start_alike = !is_phrase(pieces[i - 1]) && is_phrase(pieces[i]) &&
                                 first_characters(left, 2) == first_characters(right, 2);
        parts_words = parts_words || (!parallel && (start_alike || are_counterparts(left, right)));
        parts_phrases = parts_phrases && parallel;
    }
    const bool has_phrase = std::ranges::any_of(pieces, is_phrase);
    if (parts_words)
        pieces.clear();
    if (parts_words || (has_phrase && !parts_phrases))
        std::ranges::move(phrases_in(text), std::back_inserter(pieces));
    // The slash may be typed too, with or without the phrase's article.
    if (parts_words && has_phrase)
        pieces.push_back(text);
    return pieces;
}

} // namespace

bool is_one_sentence(std::string_view text) {
    if (!ends_sentence(text))
        return false;
    const auto last = last_word_of(text);
    if ((text.ends_with('.') || ends_in_ellipsis(text)) &&
        (!starts_with_capital(text) || is_abbreviation(last, grammar_labels) ||
         is_abbreviation(last, placeholders)))
        return false;
    const auto first = split_outside_brackets(text, commas).front();
    // The dots of "Ich heiße …, und du?" are a gap, and no end.
    return !ends_sentence(first) || (ends_in_ellipsis(first) && !ends_in_ellipsis(text));
}

std::vector<std::string> alternatives_of(std::string_view written) {
    const auto text = without_annotations(written);
    auto pieces = pieces_of(text);
    if (are_principal_parts(pieces))
        pieces.resize(1);
    std::vector<std::string> alternatives;
    for (const auto& piece : pieces) {
        // German lists that are sorted by the noun write `Hund, der`.
        if (alternatives.size() == 1 && starts_with_capital(text) &&
            is_listed(piece, " der die das "))
            alternatives.front().insert(0, piece + ' ');
        else if (alternatives.empty() || !(is_grammar_for(alternatives.front(), piece) ||
                                           is_abbreviation(piece, placeholders)))
            for (const auto& alternative : slashed_alternatives(piece))
                alternatives.push_back(without_grammar(alternative));
    }
    // A separator with no word before it separates nothing: `1,000 years`, `24/7 care`.
    if (count_letters(alternatives.front()) == 0)
        return {std::string(written)};
    return alternatives;
}

std::string only_alternative_of(std::string_view written) {
    auto text = without_grammar(without_annotations(written));
    if (text.ends_with(','))
        text.pop_back();
    return count_letters(text) == 0 ? std::string(written) : text;
}

std::vector<WordPart> parts_of(std::string_view alternative) {
    std::vector<WordPart> parts;
    for (auto& part : bracketed_parts(alternative)) {
        if (part.optional) {
            parts.push_back(std::move(part));
            continue;
        }
        for (const auto word : split(part.text, ' ')) {
            if (word.data() != part.text.data())
                parts.push_back({" ", false});
            parts.push_back({std::string(word), is_abbreviation(word, placeholders)});
        }
    }
    const bool something_to_type = std::ranges::any_of(
        parts, [](const WordPart& part) { return !part.optional && count_letters(part.text) > 0; });
    if (!something_to_type)
        return {{std::string(alternative), false}};
    return parts;
}

std::string_view leading_article(std::string_view text) {
    auto end = text.size();
    for (const std::string_view gap : {" ", "'", "’", "´", "`", "ʼ", "ˈ"})
        end = std::min(end, text.find(gap));
    const auto gap = first_characters(text.substr(end), 1);
    const auto rest = trim(text.substr(end + gap.size()));
    const auto written = text.substr(0, end);
    const auto word = to_lower(written) + (gap == " " ? "" : "'");
    const bool counts = is_listed(word, articles)
                            ? word != "die" || !is_listed(first_word_of(rest), particles)
                            : is_listed(word, doubtful_articles) && written != "I" &&
                                  rest.find(' ') == std::string_view::npos;
    return counts && is_playable_word(rest) ? text.substr(0, end + gap.size()) : std::string_view();
}

bool is_article(std::string_view word) {
    const auto lower = to_lower(word);
    return is_listed(lower, articles) || is_listed(lower + '\'', articles);
}

bool is_grammar_label(std::string_view word) {
    const auto lower = to_lower(word);
    return is_listed(lower, grammar_labels) || is_listed(lower + '.', grammar_labels) ||
           is_listed(lower, " noun verb adjective adverb ");
}

} // namespace lexicade
