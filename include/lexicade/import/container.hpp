#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Files that are not plain text: .apkg, .xlsx, .ods, .docx, JSON and KVTML become rows.
// Errors are std::runtime_error, and give the cause but not the file's name.
namespace lexicade::importing {

/// A worksheet, a table, a list in JSON, or the notes of one Anki note type.
/// Its text is as the file has it: it may hold line breaks, control characters and bad UTF-8.
struct Sheet {
    std::string name;
    /// Empty unless the format names its columns. A worksheet's header is just its first row.
    std::vector<std::string> column_names;
    /// Of each column, as the file writes it, if it states any.
    std::vector<std::string> languages;
    /// The cells are Anki's fields, with their HTML, [sound:...] and {{c1::cloze}} marks.
    bool html = false;
    /// Each row is one line of text, to be split as a text file is.
    bool paragraphs = false;
    /// A row ends at its last filled cell. Empty rows and cells before that keep their places, so
    /// that a worksheet's B3 is rows[2][1].
    std::vector<std::vector<std::string>> rows;

    bool operator==(const Sheet&) const = default;
};

/// The visible sheets that hold anything, in order: at least one. `unpacker` is the path of
/// lexicade-unpack. `descriptor` is an open file or pipe, from which exactly `first_bytes` have
/// been read (so not through a buffered FILE); it stays open.
std::vector<Sheet> unpack(const std::string& unpacker, int descriptor,
                          std::string_view first_bytes);

/// The parts that are read, once unpacked; and, separately, the memory that the sheets take.
constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20;
/// Of XML elements, or of JSON's lists and objects.
constexpr std::size_t max_nesting = 100;

/// The unpacker takes a file as its standard input, and writes a series of items. Each is one of
/// these bytes, the size of its text as a std::uint32_t, and that text.
enum class Unpacked : char {
    sheet = 'S',
    html = 'H',
    paragraphs = 'P',
    column_name = 'N',
    language = 'L',
    row = 'R',
    cell = 'C',
    refusal = 'X',
    end = 'E',
};

} // namespace lexicade::importing
