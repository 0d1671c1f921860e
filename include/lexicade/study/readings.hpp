#pragma once

#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/progress.hpp"

// How a player's files have been read before.
namespace lexicade {

/// The reading that the player accepted for the file, if any, under the options that are given now.
ReadOptions reading_for(const Progress& progress, const std::string& path, ReadOptions given);

/// Whether the file has been played or previewed, by any of its sheets or columns.
bool has_been_read(const Progress& progress, const ListId& file);

/// Takes a file's list into the catalogue, as the list that it was before if it has been read so.
ListId add_file(Catalogue& catalogue, const Progress& progress, const std::string& path,
                const ReadOptions& options, WordList list);

} // namespace lexicade
