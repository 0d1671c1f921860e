#pragma once

#include "lexicade/store/import/lines.hpp"

#include <optional>
#include <vector>

namespace lexicade::importing {

/// What a file's first lines declare: Excel's `sep=;`, and Anki's `#separator:tab` and the like.
struct Preamble {
    std::optional<char> delimiter;
    /// Every row of an Anki export is a note, so nothing in it is taken for a title or a header.
    bool anki = false;
    std::optional<bool> html;
    /// The columns, counted from 0, of the deck, the tags and so on.
    std::vector<std::size_t> bookkeeping_columns;
    std::string_view column_names;
};

Preamble take_preamble(Lines& lines);

} // namespace lexicade::importing
