#pragma once

#include "lexicade/core/word.hpp"

#include <string_view>

// Tells words, meanings, bullets, headings and parts of speech apart by their wording.
namespace lexicade::importing {

enum class Script { none, latin, greek, cyrillic, east_asian, other };

/// The script of the first letter.
Script script_of(std::string_view text);
bool starts_small(std::string_view text);
std::size_t count_words(std::string_view text);
/// `a pet`, `to run`, `not shy`
bool starts_like_meaning(std::string_view text);
/// Whether it could be a word of a list, rather than a meaning or a label.
bool is_wordlike(std::string_view cell);

/// The size of the bullet or number that starts the line, with the blanks after it. Doubtful ones
/// (`4 cat`, `a) cat`, `-cat`) count only if they are `expected`.
std::size_t marker_size(std::string_view line, bool expected);

/// `Week 12`, `Unit 4: food`
bool names_a_section(std::string_view text);
/// A section's name, or such as `Spelling words`.
bool names_a_list(std::string_view text);

/// `noun`, `adj.`, `(n, v)`
bool is_part_of_speech(std::string_view text);
/// The size of the `(adj.)` or `vt.` that starts the text, or else 0.
std::size_t part_of_speech_size(std::string_view text);

/// Without the parts of speech, pronunciations and, if asked, round brackets at its start.
std::string_view after_asides(std::string_view text, bool round_brackets);
/// With a part of speech or a pronunciation, as `n.猫` does.
bool starts_with_aside(std::string_view text);

/// Takes out of the word what nobody would type. A part of speech or an aside goes to the clue.
/// Score tables are named by the words that result, so these rules must not change.
void tidy_word(Entry& entry);

/// Without the emphasis of Markdown, as in `a **wise** bird`.
void tidy_clue(std::string& clue);

} // namespace lexicade::importing
