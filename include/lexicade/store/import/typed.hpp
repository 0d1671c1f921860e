#pragma once

#include <cstddef>
#include <string_view>

// The habits of people who type a list: numbers, bullets, headings, parts of speech.
namespace lexicade::importing {

/// The size of the number or bullet that starts the text, with the space after it, or 0.
/// `1 cat`, `a. cat` and `-cat` could be the word's own start, so they count only if `expected`.
std::size_t marker_size(std::string_view text, bool expected);

/// `# note`, `// note`, or a Markdown heading or fence.
bool is_comment(std::string_view line);

/// `-----`, `=====` or a Markdown table's `|---|---|`.
bool is_rule(std::string_view line);

/// `Name: ______`, at the top of a worksheet.
bool is_form_field(std::string_view line);

/// `Week 12`, `Unit 3: food`: a heading wherever it stands.
bool names_a_section(std::string_view text);

/// That, or `Spelling words`, `French vocabulary`: a title if it stands first.
bool names_a_list(std::string_view text);

/// The size of `Week 1:` in `Week 1: cat, dog, fox`, or 0.
std::size_t label_size(std::string_view line);

bool is_capitalised(std::string_view text);
bool is_upper_case(std::string_view text);

/// `a`, `not`, `which`: the small words that make up meanings, and seldom start an entry.
bool is_function_word(std::string_view word);

/// `noun`, `adj.`, `(v)`, `n., v.`
bool is_part_of_speech(std::string_view text);

/// The part of speech that starts the text, as in `(adj.) frank` or `adj. frank`, or nothing.
std::string_view leading_part_of_speech(std::string_view text);

} // namespace lexicade::importing
