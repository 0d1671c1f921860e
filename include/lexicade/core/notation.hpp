#pragma once

#include <string>
#include <string_view>
#include <vector>

// How lists write their words: alternatives, articles, brackets and grammar.
namespace lexicade {

/// Whether its commas are its own, as in "Hallo, wie geht's?", rather than between alternatives, as
/// in "who?, what?".
bool is_one_sentence(std::string_view text);

/// The alternatives of a written word, at least one, without grammar, sense numbers or readings.
/// "der Hund, -e" gives "der Hund"; "big, large" gives "big" and "large".
std::vector<std::string> alternatives_of(std::string_view written);

/// The same for a word whose commas and slashes are punctuation.
std::string only_alternative_of(std::string_view written);

/// A stretch of an alternative. Brackets and placeholders such as "sb." are optional.
struct WordPart {
    std::string text;
    bool optional;
};

/// "colo(u)r" gives "colo", "(u)" and "r". Some letters are always left that are not optional.
std::vector<WordPart> parts_of(std::string_view alternative);

/// The article or "to" that the text starts with, and the space or apostrophe after it. It is empty
/// if there is none, or if no word follows.
std::string_view leading_article(std::string_view text);

/// Whether one word, without its dot or apostrophe, is an article or "to".
bool is_article(std::string_view word);

/// Likewise for a label such as "adj" or "f".
bool is_grammar_label(std::string_view word);

} // namespace lexicade
