#include "lexicade/core/notation.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>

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

/// `bank2` and `bank²` are a second sense, but `B12` and `CO2` are words.
std::string without_sense_number(std::string_view text) {
    if (!is_one_of(last_code_point_of(text), U"123456789¹²³⁴⁵"))
        return std::string(text);
    const auto word = trim(text.substr(0, text.size() - graphemes(text).back().size()));
    const bool ordinary = count_letters(word) > 2 && to_upper(word) != word;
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

/// A slash may stand between whole alternatives, `der Arzt/die Ärztin`, or between words of one
/// phrase, `take a bath/shower`. Nothing tells which, so both are taken.
std::vector<std::string> slashed_alternatives(std::string_view text) {
    std::vector<std::string> pieces;
    for (const auto& piece : split_outside_brackets(text, U"/／"))
        if (pieces.empty() || !is_grammar_for(pieces.front(), piece))
            pieces.push_back(piece);
    if (pieces.size() == 1)
        return pieces;

    const auto first = split_outside_brackets(pieces.front(), U" ");
    const auto last = split_outside_brackets(pieces.back(), U" ");
    const auto before = pieces.front().substr(0, pieces.front().size() - first.back().size());
    const auto after = pieces.back().substr(last.front().size());
    auto choices = pieces;
    choices.front() = first.back();
    choices.back() = last.front();
    // In `el/la estudiante`, an article alone is no answer.
    if (!after.empty())
        std::erase_if(pieces,
                      [](const auto& piece) { return is_listed(to_lower(piece), articles); });
    const bool lost_first = pieces.size() < choices.size();
    for (auto& choice : choices)
        choice.insert(0, before).append(after);
    pieces.insert(lost_first ? pieces.begin() : pieces.end(), choices.begin(), choices.end());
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
        else if (alternatives.empty() || !is_grammar_for(alternatives.front(), piece))
            for (const auto& alternative : slashed_alternatives(piece))
                alternatives.push_back(without_grammar(alternative));
    }
    // A separator with no word before it separates nothing: `1,000 years`, `24/7 care`.
    if (count_letters(alternatives.front()) == 0)
        return {std::string(written)};
    return alternatives;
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
    const auto end = std::min({text.find_first_of(" '"), text.find("’"), text.size()});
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

} // namespace lexicade
