#pragma once

#include "lexicade/store/import/layout.hpp"

namespace lexicade::importing {

/// The list, but for its readings, which go to `notes`. It may have no entries.
WordList read_entries(Lines lines, const Preamble& preamble, const Layout& layout, Notes& notes);

} // namespace lexicade::importing
