#pragma once

#include "lexicade/core/events.hpp"
#include "lexicade/games/vocab/puzzle.hpp"
#include "lexicade/layout/tiles.hpp"

// A partly hidden word on the screen and in plain mode, for every game that asks one.
namespace lexicade::vocab {

/// All that the player may see of the word being asked.
struct AskedWord {
    /// "Word 10 of 20"
    std::string place;
    int letters;
    std::vector<Tile> tiles;
    /// The clue, the gapped example, both or neither.
    std::vector<std::string> prompts;
    std::vector<std::string> tried;
    /// The words before it, the latest last. As many are shown as there is room for.
    std::vector<WordEvent> played;
    layout::TileNeeds tile_needs;
    /// An article that is typed before the word then falls on no tile.
    bool has_article = false;
};

AskedWord asked_word(const Puzzle& puzzle, std::string place, std::vector<std::string> prompts,
                     const std::vector<WordEvent>& played, layout::TileNeeds tile_needs);

/// The word with all its letters showing.
std::vector<Tile> solved_tiles(std::string_view word);
layout::TileNeeds tile_needs_of(const std::vector<Entry>& entries);

/// A board that lacks only its counters and keys. Plain mode opens with `instructions`.
Board word_board(AskedWord word, std::string instructions);

/// "Won ZEBRA: a striped horse"
Line played_word_line(const WordEvent& word);
/// "The word was zebra: a striped horse"
std::string tell_played_word(const WordEvent& word);

/// For a right answer, with the puzzle's remark on its spelling if it made one.
Text praise(const std::string& words, const Text& remark);

/// `flip` passes a word, unless it is the answer.
bool is_flip(std::string_view line, bool is_answer);

} // namespace lexicade::vocab
