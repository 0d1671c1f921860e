#pragma once

#include "lexicade/store/import/layout.hpp"

namespace lexicade::importing {

/// Cells past the last of these run on in it.
constexpr std::size_t max_columns = 256;

/// A piece of the file's text, without its quotation marks if it had any.
struct Cell {
    std::string_view raw;
    bool quoted = false;
    /// With them.
    std::string_view written = raw;

    bool empty() const {
        return std::ranges::all_of(raw, [](char c) { return is_blank(c) || c == '\n'; });
    }
};

/// One cell of all that is written from the first to the last.
Cell spanning(const Cell& first, const Cell& last);

/// A line that is not blank, or several if a quoted cell runs over them.
struct Row {
    std::size_t line = 0;
    /// All of it, as it was written.
    std::string_view text;
    std::vector<Cell> cells;
    bool after_blank = false;
    bool indented = false;
    /// It started with a number or a bullet, which is in no cell.
    bool marked = false;
    bool comment = false;
    /// It is a simple word, which is its only cell.
    bool simple = false;
    /// How it was split, if that is worth a note.
    std::string_view doubt;

    /// Trimmed, and empty past the row's end.
    std::string_view at(std::size_t column) const;
    std::string_view first_filled() const;
    std::size_t count_filled() const;
};

class RowReader {
public:
    RowReader(Lines lines, const Layout& layout) : lines_(lines), layout_(layout) {}

    /// Refills the row, which spares an allocation a line. False at the end of the text.
    bool next(Row& row);

private:
    void read_row(Row& row);
    std::size_t marker_before_cells(std::string_view line) const;
    void split_once(Row& row, std::string_view line) const;
    void take_cells(Row& row);
    Cell take_cell(Row& row);

    Lines lines_;
    Layout layout_;
};

/// The first rows but for comments.
std::vector<Row> sample_rows(RowReader reader);

/// As it is to be shown: cleaned, and without doubled quotation marks or HTML.
std::string text_of(const Cell& cell, const Layout& layout);

} // namespace lexicade::importing
