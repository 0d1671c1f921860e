#pragma once

#include "lexicade/core/word.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

constexpr std::size_t max_list_bytes = std::size_t{32} << 20;
constexpr std::size_t max_list_readings = 20;

/// Something that the owner of a list should hear about one of its lines.
struct ListNote {
    std::size_t line;
    std::string text;
};

/// A player's own list. Every string in it has been through clean_text.
struct WordList {
    std::vector<Entry> entries;
    /// What was taken for a title or a header, and where the file could be read another way.
    /// Past max_list_readings, one last note counts the rest.
    std::vector<ListNote> readings;
    /// The first ten skipped lines, each with its reason.
    std::vector<ListNote> skipped;
    std::size_t skipped_count = 0;
};

/// Throws std::runtime_error, with the cause, if the bytes hold no playable word.
WordList parse_word_list(std::string_view bytes);

/// Reads a file, pipe or device. Throws std::runtime_error with the path and the cause.
WordList read_word_list(const std::string& path);

/// `word<TAB>clue` lines, or the words alone if none has a clue. parse_word_list reads it back:
/// entries that it would misread bare are written as Anki writes them, under `#separator:tab`.
std::string format_word_list(const std::vector<Entry>& entries);

} // namespace lexicade
