#pragma once

#include "lexicade/core/game_spec.hpp"

namespace lexicade {

struct Tile {
    /// A letter is `revealed` if the word ended without the player's finding it.
    enum class Kind { blank, given, found, revealed, punctuation };

    Kind kind = Kind::blank;
    std::string text = "_";
    /// The letter of the unfinished entry that falls on it, if any.
    std::string typed;
    /// The next letter will fall on it.
    bool has_cursor = false;
    /// Whether it is drawn as a capital, or as it is written.
    bool capital = true;
    /// Whether the next tile is on its left, as in Hebrew and Arabic.
    bool right_to_left = false;

    bool operator==(const Tile&) const = default;
};

/// One of those that the player picks among.
struct Meaning {
    /// Nothing is marked until the word is over.
    enum class Mark { none, right, wrongly_picked };

    std::string text;
    Mark mark = Mark::none;

    bool operator==(const Meaning&) const = default;
};

/// All that the player may see or hear of a word that is asked.
struct Question {
    std::vector<Tile> tiles;
    int letters = 0;
    /// The clue, the gapped example, both or neither.
    std::vector<std::string> prompts;
    std::vector<std::string> tried;
    /// An article that is typed before the word then falls on no tile.
    bool has_article = false;
    /// If there are any, the tiles show the whole word, and one of these is to be picked.
    std::vector<Meaning> meanings;
    /// None if hearing the word would give it away.
    std::optional<ListedWord> word_to_say;

    bool operator==(const Question&) const = default;
};

} // namespace lexicade
