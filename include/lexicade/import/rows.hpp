#pragma once

#include "lexicade/import/word_list.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lexicade::importing {

/// Every decision about a file is made from this many of its first lines or rows.
constexpr std::size_t sample_size = 500;

struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
    bool after_blank = false;
    bool indented = false;
    /// It had a bullet or a number, which the cells lack.
    bool marked = false;
    /// A rule follows it, as one follows the header of a Markdown table.
    bool starts_table = false;

    /// Trimmed, and empty past the row's end.
    std::string_view at(std::size_t column) const;
    std::size_t count_filled() const;
    std::string_view first_filled() const;
};

/// A text file or a sheet, with what it says of itself. Rows are made one at a time, since all of
/// them together would take many times the memory of the text.
struct RowSource {
    /// Gives no empty rows.
    std::function<std::optional<Row>()> next;
    /// As --separator takes it, or a tab; empty for a sheet or for words alone.
    std::string separator;
    /// The name of a sheet that is one of several.
    std::string sheet;
    std::vector<std::string> column_names;
    /// Anki's guid, deck, note type and tags.
    std::vector<std::size_t> ignored_columns;
    std::optional<bool> html;
    /// A program wrote it, so there are no titles, header or headings.
    bool exported = false;
    /// Its words are as Anki has them, and are not tidied.
    bool anki = false;
    /// We wrote it: its cells are the entries' fields, in order and exactly.
    bool verbatim = false;
    /// Its lines are several words each, with no meanings.
    bool word_grid = false;
};

} // namespace lexicade::importing
