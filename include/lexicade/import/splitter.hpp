#pragma once

#include "lexicade/import/rows.hpp"
#include "lexicade/import/separator.hpp"

namespace lexicade::importing {

struct LineCursor {
    std::string_view rest;
    std::size_t number = 1;

    std::string_view peek() const { return rest.substr(0, rest.find('\n')); }
    std::string_view take();
    /// Skips through the next line with this ending. False, and no move, if none is near.
    bool skip_block(std::string_view ending);
};

bool is_comment(std::string_view line);

/// Splits lines into rows. A copy looks ahead without moving the original.
struct Splitter {
    LineCursor lines;
    /// A program wrote the text, so there are no bullets or tables, and only # starts a comment.
    bool exported = false;
    /// Not even that.
    bool exact = false;
    /// Most lines have a bullet or a number.
    bool mostly_marked = false;
    /// Only the lines of Markdown tables count.
    bool markdown = false;
    /// Tabs line the meanings up, so that several in a row are one.
    bool lined_up = false;
    /// A line with no other separator is split at a hyphen.
    bool bare_hyphens = false;
    Separator separator;
    /// Further separators in a line belong to its text.
    std::size_t width = nowhere;
    /// A Markdown table's header has been read, and no line since has lacked a bar.
    bool in_table = false;
    /// Told of the lines that are passed over, unless it is null.
    ListBuilder* builder = nullptr;

    std::optional<InputRow> next_row();
};

} // namespace lexicade::importing
