#pragma once

#include "lexicade/store/journal.hpp"

// Each function throws std::runtime_error with the cause. A journal that is a symbolic link, or
// not a regular file, is refused: in a shared folder, anyone could have put it there.
namespace lexicade {

/// Empty if there is no such file.
std::string read_journal(const std::string& path);

enum class Privacy { owner_only, by_umask };

/// Makes the folder and those above it, as far as they are missing.
void make_folders(const std::string& path, Privacy privacy);

enum class Sync { no, yes };

/// Adds the lines in one write, making the file if need be, with the same sharing as its folder.
void append_to_journal(const std::string& path, const JournalFormat& format,
                       std::string_view new_lines, Sync sync);

} // namespace lexicade
