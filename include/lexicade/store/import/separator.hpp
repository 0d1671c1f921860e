#pragma once

#include <cstddef>
#include <string_view>

namespace lexicade::importing {

/// What stands between a word and its meaning. The first four also part the cells of a table.
enum class Separator {
    tab,
    comma,
    semicolon,
    bar,
    dash,
    colon,
    equals,
    grammar,
    gap,
    aside,
    hyphen,
    none
};

/// The character that parts the cells, or 0 if a line is split just once.
char delimiter_of(Separator separator);

std::string_view name_of(Separator separator);

/// A separator in a line. A part of speech parts a line too, but stays in it: its size is 0.
struct Split {
    Separator separator = Separator::none;
    std::size_t at = 0;
    std::size_t size = 0;

    explicit operator bool() const { return separator != Separator::none; }
};

/// The first separator outside brackets and quotation marks.
/// A hyphen, and the aside in `cat (a pet)`, are too often part of a word to be found here.
Split find_any_separator(std::string_view line);

Split find_separator(std::string_view line, Separator wanted);

} // namespace lexicade::importing
