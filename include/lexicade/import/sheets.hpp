#pragma once

#include "lexicade/import/container.hpp"
#include "lexicade/import/list_builder.hpp"

namespace lexicade::importing {

/// Adds the entries of the sheets that the options choose, or else of all that hold a list.
void read_sheets(std::vector<Sheet> sheets, const ReadOptions& options, ListBuilder& builder);

} // namespace lexicade::importing
