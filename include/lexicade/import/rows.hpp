#pragma once

#include "lexicade/core/text.hpp"
#include "lexicade/import/container.hpp"
#include "lexicade/import/list_builder.hpp"
#include "lexicade/import/strings.hpp"

#include <functional>

// A file is read in two steps: its text or sheets become rows, and the rows become entries.
namespace lexicade::importing {

/// Every decision about a file is made from this many of its first rows.
constexpr std::size_t sample_size = 500;

constexpr std::size_t max_title_rows = 10;

/// The first line of `words --tsv`.
constexpr std::string_view word_table_header = "word\tclue\texample\tpronunciation\n";

struct InputRow {
    std::size_t line = 0;
    std::vector<std::string> cells;
    bool after_blank = false;
    bool indented = false;
    /// It had a bullet or a number, which the cells lack.
    bool marked = false;
    /// A rule follows it, as one follows the header of a Markdown table.
    bool starts_table = false;
    /// The next line with any text has a bullet or a number.
    bool above_marker = false;
    std::optional<Review> review;

    /// Trimmed, and empty past the row's end.
    std::string_view at(std::size_t index) const {
        return index < cells.size() ? trim(cells[index]) : "";
    }
    std::size_t filled() const {
        return std::ranges::count_if(cells, [](const auto& cell) { return !trim(cell).empty(); });
    }
    bool is_lone() const { return filled() == 1; }
    /// The first filled cell, trimmed.
    std::string_view first() const {
        for (const auto& cell : cells)
            if (!trim(cell).empty())
                return trim(cell);
        return {};
    }
};

/// A text file or a sheet, with what it says of itself.
struct RowSource {
    /// One row at a time, since all together would take many times the memory of the text. Gives
    /// no empty rows.
    std::function<std::optional<InputRow>()> next;
    /// Empty for a sheet, or for one word a line.
    std::string separator;
    std::vector<std::string> column_names;
    std::vector<std::string> languages;
    /// Hidden ones, and Anki's guid, deck, note type and tags.
    std::vector<std::size_t> ignored_columns;
    /// These three are as in a Sheet.
    std::vector<std::size_t> shown_columns;
    bool states_word = false;
    std::size_t header_line = 0;
    std::optional<bool> html;
    /// They have been taken out already, or are to be read exactly.
    bool keeps_sounds = false;
    /// A program wrote it, so there are no titles, header or headings.
    bool exported = false;
    /// It is from Anki, or is to be read exactly, so its words and clues are not tidied.
    bool anki = false;
    /// We wrote it: its cells are the entries' fields, in order and exactly.
    bool verbatim = false;
    /// Its lines are several words each, with no meanings.
    bool word_grid = false;
};

/// Gives those rows, one at a time.
std::function<std::optional<InputRow>()> one_by_one(std::vector<InputRow> rows);

/// Whether --sheet names one of these decks or tags, or one that it lies in.
bool is_in_chosen_group(const std::vector<std::string>& groups, const std::string& chosen);

void read_text(std::string text, const ReadOptions& options, ListBuilder& builder);
/// Adds the entries of the sheets that the options choose, or else of all that hold a list.
void read_sheets(std::vector<Sheet> sheets, const ReadOptions& options, ListBuilder& builder);
void read_rows(RowSource source, const ReadOptions& options, ListBuilder& builder);

} // namespace lexicade::importing
