#pragma once

#include <filesystem>
#include <string>

namespace lexicade::os {

/// Call this first, with argv[0]. The program's files are found from its own path, so an installed
/// tree can be moved, and PREFIX need not be known when it is compiled.
void find_program(const std::filesystem::path& started_as);

/// A standard stream that is closed would be taken by the next file to be opened. It is filled
/// with one that has nothing to read and cannot be written.
void fill_closed_streams();

/// The shipped lists.
std::filesystem::path words_folder();

/// The helper program that reads decks and workbooks.
std::filesystem::path unpacker_path();

/// Where the player's own files go. Empty if there is no home.
std::filesystem::path data_folder();

/// $LEXICADE_SCORES, else scores/ in the data folder.
std::filesystem::path scores_folder();

/// Empty if it is not known.
std::string login_name();

} // namespace lexicade::os
