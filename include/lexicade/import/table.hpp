#pragma once

#include "lexicade/import/list_builder.hpp"
#include "lexicade/import/rows.hpp"

#include <string>

namespace lexicade::importing {

/// Turns the rows into entries. A table that lacks a column named in the options is passed over,
/// and the last such complaint is returned.
std::string read_rows(const RowSource& source, const ReadOptions& options, ListBuilder& builder);

} // namespace lexicade::importing
