#pragma once

#include "lexicade/store/journal.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>

// Each function throws std::runtime_error with the cause. A journal that is a symbolic link, or
// not a regular file, is refused: in a shared folder, anyone could have put it there.
namespace lexicade {

/// Empty if there is no such file.
std::string read_journal(const std::filesystem::path& path, std::size_t most_bytes = SIZE_MAX);

/// The first day that began, in every time zone, after the file was last written. None if there is
/// no such file.
std::optional<Date> unchanged_since(const std::filesystem::path& path);

/// The names in a folder, sorted. There are none if there is no such folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Who may use a new folder. `like_parent` lets in whoever may write in the folder above, whatever
/// the umask; `others_read` lets them only read.
enum class Privacy { owner_only, like_parent, others_read };

/// Makes the folder and those above it, as far as they are missing.
void make_folders(const std::filesystem::path& path, Privacy privacy);

/// Makes an empty file that only its owner may use, if there is none.
void make_private_file(const std::filesystem::path& path);

/// Whether the folder is shared, but lacks the sticky bit that keeps each user's files their own.
bool others_can_rename_in(const std::filesystem::path& folder);

/// Atomically. Whoever may enter the folder may read the new file.
void replace_file(const std::filesystem::path& path, std::string_view text);

/// Makes a drop box, if there is none: a journal that only its owner may read, and to which anyone
/// may add who may write in `shared_folder`.
void make_drop_box(const std::filesystem::path& path, const std::filesystem::path& shared_folder);
void append_to_drop_box(const std::filesystem::path& path, const JournalFormat& format,
                        std::string_view new_line);

enum class Sync { no, yes };

/// A write that failed, perhaps part of the way through.
struct WriteFailure : std::runtime_error {
    WriteFailure(const std::string& cause, std::size_t written)
        : std::runtime_error(cause), whole_lines(written) {}

    /// How many of the new lines are in the file, and must not be added again.
    std::size_t whole_lines;
};

/// Adds the lines in one write, making the file if need be, with the same sharing as its folder. If
/// the file ends in the start of the first line, as after a WriteFailure, that line is finished.
void append_to_journal(const std::filesystem::path& path, const JournalFormat& format,
                       std::string_view new_lines, Sync sync);

} // namespace lexicade
