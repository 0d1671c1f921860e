#pragma once

#include "lexicade/store/import/rows.hpp"

#include <span>

namespace lexicade::importing {

enum class ColumnName {
    unknown,
    word,
    meaning,
    /// `Front`, `Back`, `French`: either of those.
    side,
    /// `No.`, `Lesson`, `Part of speech`: neither.
    other,
};

ColumnName column_name(std::string_view text);

/// The index of the row that names the columns, or `nowhere`. What is above it is a title.
std::size_t find_header(std::span<const Row> rows, Notes& notes);

} // namespace lexicade::importing
