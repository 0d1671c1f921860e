#pragma once

#include "lexicade/core/read_options.hpp"
#include "lexicade/core/time.hpp"
#include "lexicade/core/word.hpp"

#include <array>
#include <map>

namespace lexicade {

/// For text. Decks and workbooks have limits of their own.
constexpr std::size_t max_list_bytes = std::size_t{32} << 20;
constexpr std::size_t max_skipped_notes = 10;

struct ListNote {
    std::size_t line;
    std::string text;
};

/// How far another program has got with a word.
struct Review {
    int rest_days;
    Date since;
};

/// The start of a file's first table, with all its columns.
struct TableStart {
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
    /// The columns of the word, the meaning and the example, from 0. Each may be past the last.
    std::array<std::size_t, 3> roles{};
};

/// A player's own list. Every string in it has been through clean_text.
struct WordList {
    std::vector<Entry> entries;
    /// What was given or decided. None if the list is not from a file.
    std::optional<ReadOptions> reading;
    TableStart table;
    /// All that --sheet could name, but for tags.
    std::vector<std::string> parts;
    /// That of the words, as `language_code` gives it, if the file states one.
    std::string language;
    /// The options most likely to mend a wrong reading.
    std::string advice;
    /// What else was guessed, for describe_reading.
    std::vector<std::string> remarks;
    /// The first lines that gave no word, titles and headings included, each with its reason.
    std::vector<ListNote> skipped;
    std::size_t skipped_count = 0;
    std::map<std::string, int> skipped_by_reason;
    /// How many rows gave another meaning to a word that came before.
    int repeats = 0;
    int not_reversed = 0;
    /// By word_identity.
    std::map<std::string, Review> reviews;
};

/// Throws std::runtime_error, with the cause, if the bytes hold no playable word.
WordList parse_word_list(std::string_view bytes, const ReadOptions& options = {});

/// Reads a file, pipe or device; "-" is standard input. Throws std::runtime_error with the path
/// and the cause.
WordList read_word_list(const std::string& path, const ReadOptions& options = {});

/// "--separator ';' --header --columns 2,3"
std::string as_flags(const ReadOptions& options);

/// One line: how many words, how many have a meaning, how they were read, and what else to try.
std::string describe_reading(const WordList& list);

/// Each meaning as a word, with its word as the clue. Those that cannot be played
/// are left out. Throws std::runtime_error if none is left.
WordList reversed(WordList list);
/// Says how many that was. Empty if it was none.
std::string describe_reversing(const WordList& list);

} // namespace lexicade
