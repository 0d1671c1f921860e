#pragma once

#include "lexicade/import/splitter.hpp"

// Lists in which a word has a line to itself, and its meaning follows.
namespace lexicade::importing {

/// Where a word's meaning is, if it is not on the word's own line.
enum class Below { no, indented, rest_of_paragraph, next_line };

/// `lines` are the file's first lines, unsplit. `given` means that --separator line was given.
Below find_meanings_below(const std::vector<InputRow>& lines, bool given);

/// Joins each word's line with those of its meaning.
std::function<std::optional<InputRow>()> paired_rows(Splitter splitter, Below below,
                                                     const std::vector<InputRow>& lines);

/// Notes whose words are headings, with the `#` marks gone and the other lines indented.
struct Unfolded {
    std::string text;
    Below below;
};

/// None if the headings are topics or comments, as they usually are.
std::optional<Unfolded> unfold_headings(std::string_view text, bool given);

} // namespace lexicade::importing
