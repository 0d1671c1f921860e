#pragma once

#include <filesystem>

// A player's own folder holds their history and named lists, which nobody else may read. By default
// it also holds the scores folder, which a teacher may have opened to a class.
namespace lexicade {

constexpr const char* history_file_name = "history.tsv";
constexpr const char* own_lists_folder_name = "lists";

/// It is private if it lies in the player's own folder, and else shared like the folder above it.
/// Throws std::runtime_error with the cause.
void make_scores_folder(const std::filesystem::path& own, const std::filesystem::path& scores);

/// Closes what others could read, and leaves them their way through to the scores. It changes only
/// what belongs to the user, and says nothing if it cannot.
void keep_private(const std::filesystem::path& own, const std::filesystem::path& scores);

} // namespace lexicade
