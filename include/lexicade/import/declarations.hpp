#pragma once

#include "lexicade/import/splitter.hpp"

// The lines with which Anki, Excel and we ourselves say how a text file is to be read.
namespace lexicade::importing {

struct Declarations {
    /// The text of `#columns:`.
    std::string column_names;
    std::size_t note_type_column = nowhere;
    std::size_t deck_column = nowhere;
    std::size_t tags_column = nowhere;
};

/// Takes those lines, and tells the source the rest of what they say.
Declarations take_declarations(LineCursor& lines, RowSource& source);

/// Keeps the decks or tags that the options choose, and makes a table of each note type.
void sort_notes(RowSource& source, const Declarations& declared, const ReadOptions& options,
                ListBuilder& builder);

} // namespace lexicade::importing
