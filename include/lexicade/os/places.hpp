#pragma once

#include <filesystem>
#include <string>

namespace lexicade::os {

/// From the environment. Empty if it is not set.
std::string variable(const char* name);

/// Empty if no folder of PATH has such a program.
std::filesystem::path on_search_path(const std::filesystem::path& command);

/// Call this first, with argv[0]. The program's files are found from its own path, so an installed
/// tree can be moved, and PREFIX need not be known when it is compiled.
void find_program(const std::filesystem::path& started_as);

/// Opens /dev/null for a closed standard stream, or the next file opened would take its place.
void fill_closed_streams();

std::filesystem::path words_folder();
std::filesystem::path unpacker_path();
/// $WNSEARCHDIR, else where packages put WordNet's files. They may not be there.
std::filesystem::path wordnet_folder();

/// Where the player's own files go. Empty if there is no home.
std::filesystem::path data_folder();

/// $LEXICADE_SCORES, else scores/ in the data folder.
std::filesystem::path scores_folder();

/// Empty if it is not known.
std::string login_name();

} // namespace lexicade::os
