#pragma once

#include "lexicade/store/catalogue.hpp"

namespace lexicade::preview {

/// The readings that a key stands for, in the order in which they are to be tried. There are none
/// for a key that changes nothing. `list` is what `options` gave.
std::vector<ReadOptions> readings_after(char key, const ReadOptions& options, const WordList& list);

std::size_t count_columns(const TableStart& table);

} // namespace lexicade::preview
