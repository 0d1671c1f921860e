#pragma once

#include "lexicade/core/question.hpp"
#include "lexicade/core/random.hpp"
#include "lexicade/quiz/judge.hpp"

namespace lexicade::quiz {

/// Which letters stand in their places from the start.
enum class Help { two_fifths, first_letter, none };

/// How many letters Help::two_fifths shows.
int letters_shown(int letters);

/// A word's tiles, some of them blank. Optional parts, such as an article, are punctuation here.
class Puzzle {
public:
    /// Where an article counts, no optional part is shown.
    Puzzle(const Answer& answer, Strictness strictness, bool capitals);

    /// Only Help::two_fifths draws from `random`.
    void give(Help help, Random& random);
    /// Returns whether it was still hidden. The only letter of a word is never given.
    bool give_first_letter();
    /// Fills each blank where the letter belongs, and returns their places.
    std::vector<int> fill(const Glyph& letter);
    void fill_all(Tile::Kind kind);

    bool has(const Glyph& letter) const;
    /// Whether the word has as many letters as there are tiles, and those that they show.
    bool fits(std::string_view word) const;
    int blanks() const;
    const std::vector<Tile>& tiles() const { return tiles_; }

private:
    void show(std::size_t place, Tile::Kind kind);

    std::vector<Answer::Character> characters_;
    std::vector<Tile> tiles_;
};

/// The word with all its letters showing.
std::vector<Tile> solved_tiles(const Entry& entry, bool capitals = true);

} // namespace lexicade::quiz
