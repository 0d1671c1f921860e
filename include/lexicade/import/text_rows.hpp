#pragma once

#include "lexicade/import/list_builder.hpp"
#include "lexicade/import/rows.hpp"

#include <string_view>

namespace lexicade::importing {

/// The first line of `words --tsv`.
constexpr std::string_view word_table_header = "word\tclue\texample\tpronunciation\n";

/// Splits decoded text into rows. The source refers to the text and the builder.
RowSource text_rows(std::string& text, const ReadOptions& options, ListBuilder& builder);

} // namespace lexicade::importing
