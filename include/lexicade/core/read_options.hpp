#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lexicade {

/// The player's corrections to how a file is read. Whatever is left empty is decided from the file.
struct ReadOptions {
    /// WORD[,CLUE[,EXAMPLE]], each a number from 1 or a header's name, or several with + between.
    /// Or just "all": every cell is a word.
    std::vector<std::string> columns;
    /// Any text, "tab" or "line".
    std::optional<std::string> separator;
    std::optional<bool> header;
    /// A sheet's name or number, a deck, a lesson or a tag; or several with commas between.
    std::optional<std::string> sheet;
    /// A name that iconv knows. Decks and workbooks say their own.
    std::optional<std::string> encoding;
    /// Words with no meaning are left out, as headings and notes are.
    bool need_meaning = false;
    /// Sets Entry::whole.
    bool whole = false;
    /// Cells are read as they stand: nothing is joined, moved or dropped.
    bool exact = false;
    /// The path of lexicade-unpack. This one is the program's to fill in, and is never stored.
    std::string unpacker;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace lexicade
