#pragma once

#include "lexicade/store/journal.hpp"

// Both functions throw std::runtime_error with the cause, and refuse symbolic links and whatever
// else is not a regular file: in a shared folder, anyone could have put it there.
namespace lexicade {

/// Empty if there is no such file.
std::string read_journal(const std::string& path);

enum class Sync { no, yes };

/// Adds one line, making the file if need be, with the same sharing as its folder.
void append_record(const std::string& path, const JournalFormat& format, std::string_view record,
                   Sync sync);

} // namespace lexicade
