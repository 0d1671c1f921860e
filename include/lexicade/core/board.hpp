#pragma once

#include "lexicade/core/word.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// A game in play, in its own terms: no coordinates and no colours.
namespace lexicade {

struct Tile {
    enum class Kind { blank, given, found, punctuation };

    Kind kind = Kind::blank;
    std::string text = "_";
};

struct Gauge {
    int value;
    int limit;
};

enum class Outcome { won, missed, flipped, left };

struct PlayedWord {
    Entry entry;
    Outcome outcome;

    bool operator==(const PlayedWord&) const = default;
};

/// Around a word that is filled in from its clue.
struct Spelling {
    std::string clue;
    std::vector<std::string> tried;
    std::optional<PlayedWord> last_word;
};

struct ScoredGuess {
    std::string word;
    int cats;
    int cougars;
    std::string result;
    int words_left;
};

struct NotedLetter {
    enum class Mark { unsure, in, out };

    std::string letter;
    Mark mark;

    bool operator==(const NotedLetter&) const = default;
};

/// Around a word that is worked out from the results of guesses.
struct Deduction {
    std::vector<ScoredGuess> guesses;
    std::vector<NotedLetter> alphabet;
};

struct Board {
    /// "Word 10 of 20"
    std::string place;
    int marks;
    Gauge chances;
    std::optional<Gauge> missed;
    int letters;
    std::vector<Tile> tiles;
    std::variant<Spelling, Deduction> detail;
};

} // namespace lexicade
