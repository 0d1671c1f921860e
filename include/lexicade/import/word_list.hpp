#pragma once

#include "lexicade/core/read_options.hpp"
#include "lexicade/core/word.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

/// For text. Decks and workbooks have limits of their own.
constexpr std::size_t max_list_bytes = std::size_t{32} << 20;
constexpr std::size_t max_skipped_notes = 10;

struct ListNote {
    std::size_t line;
    std::string text;
};

/// A player's own list. Every string in it has been through clean_text.
struct WordList {
    std::vector<Entry> entries;
    /// What was decided, as options: "--separator ';' --header --columns 2,3".
    std::string dialect;
    /// Where in the file the words are: their column from 0, and the sheets if some were chosen.
    std::size_t word_column = 0;
    std::string sheets;
    /// That of the words, as `language_code` gives it, if the file states one.
    std::string language;
    /// The options most likely to mend a wrong reading.
    std::string advice;
    /// What else was guessed, for describe_reading.
    std::vector<std::string> remarks;
    /// The first lines that gave no word, titles and headings included, each with its reason.
    std::vector<ListNote> skipped;
    std::size_t skipped_count = 0;
};

/// Throws std::runtime_error, with the cause, if the bytes hold no playable word.
WordList parse_word_list(std::string_view bytes, const ReadOptions& options = {});

/// Reads a file, pipe or device; "-" is standard input. Throws std::runtime_error with the path
/// and the cause.
WordList read_word_list(const std::string& path, const ReadOptions& options = {});

/// One line: how many words, how many have a meaning, how they were read, and what else to try.
std::string describe_reading(const WordList& list);

/// Each meaning as a word, with its word as the clue. Those that cannot be played are left out, so
/// the result may be empty.
std::vector<Entry> reversed(const std::vector<Entry>& entries);

} // namespace lexicade
