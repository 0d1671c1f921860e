#pragma once

#include "lexicade/import/columns.hpp"
#include "lexicade/import/outline.hpp"

namespace lexicade::importing {

/// How a table is read, as settled from its first rows.
struct Plan {
    const RowSource& source;
    Outline outline;
    InputRow header;
    /// The rows up to this line are titles or the header.
    std::size_t last_title_line = 0;
    bool skips_headings = false;
    /// Some of the first rows are skipped as headings.
    bool has_headings = false;
    /// Empty if a column that was asked for is missing.
    std::optional<Columns> columns;
    /// How many columns to the right each further table stands.
    std::vector<std::size_t> tables_beside;

    bool has_header() const { return !header.cells.empty(); }
    std::string text_of(std::string_view cell) const;
};

/// Also tells the builder's list what was decided, and what else to try.
Plan make_plan(const RowSource& source, std::span<const InputRow> sample,
               const ReadOptions& options, ListBuilder& builder);

} // namespace lexicade::importing
