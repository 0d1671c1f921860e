#pragma once

#include "lexicade/import/strings.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lexicade::importing {

/// A line with this many commas is a run of words, whatever else it holds.
constexpr std::size_t many_commas = 20;

/// What parts the cells of a line. "-" stands for any dash, and " " for the space where a word
/// plainly ends: before a wide gap, a part of speech, a pronunciation or another script.
struct Separator {
    /// Empty if the lines have none.
    std::string text;
    /// It counts wherever it stands, even in `cat-gato` or in brackets.
    bool literal = false;

    /// Spreadsheets write these, between any number of cells that may be quoted.
    bool is_delimiter() const { return text.size() == 1 && has("\t,;|", text[0]); }
};

/// Where a line has a separator.
struct Split {
    std::size_t at = nowhere;
    std::size_t size = 0;
    /// Its text, if the line was searched for any separator.
    std::string_view separator;
    /// It is common within words and meanings too, as ", " and " / " are.
    bool weak = false;

    explicit operator bool() const { return at != nowhere; }
};

Split find_split(std::string_view line, const Separator& separator);

/// The first separator of any kind that is not weak.
Split find_strong_split(std::string_view line);

/// The separator that splits most of the lines alike.
Separator guess_separator(const std::vector<std::string_view>& lines);

/// From the text of --separator.
Separator given_separator(std::string_view text, const std::vector<std::string_view>& lines);

} // namespace lexicade::importing
