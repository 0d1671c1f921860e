#pragma once

#include "lexicade/store/word_list.hpp"

namespace lexicade::cli {

/// Throws if standard output will not take it.
void print(std::string_view text);

/// "lexicade: ..." on standard error. The message may quote users' text.
void complain(std::string_view message);

/// Reads an own list, and says on standard error how it was read and what was skipped.
WordList read_list_aloud(const std::string& path);

} // namespace lexicade::cli
