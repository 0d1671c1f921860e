#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/core/random.hpp"

namespace lexicade::vocab {

constexpr int spare_chances = 5;

/// How many of a word's letters stand in their places from the start.
int letters_shown(int letters);

/// One partly hidden word.
class Puzzle {
public:
    Puzzle(Entry entry, Random& random);

    /// Plays a letter or the whole word, and says what came of it.
    Text attempt(std::string_view line);

    bool is_answer(std::string_view line) const;
    bool solved() const { return hidden_count() == 0; }
    int letters() const { return count_letters(entry_.word); }
    const Entry& entry() const { return entry_; }
    const std::vector<Tile>& tiles() const { return tiles_; }
    const std::vector<std::string>& tried() const { return tried_; }
    Gauge chances() const { return chances_; }
    /// The entries that cost a chance and filled nothing.
    int wrong_entries() const { return wrong_entries_; }

private:
    int hidden_count() const;
    bool may_be_typed(const Glyph& glyph) const;
    void spend_chance(std::string_view line);
    void reveal(std::size_t position, Tile::Kind kind);
    Text attempt_letter(const Glyph& letter);
    Text attempt_word(std::string_view line);

    Entry entry_;
    std::vector<Glyph> glyphs_;
    std::vector<Tile> tiles_;
    std::vector<std::string> tried_;
    Gauge chances_{};
    int wrong_entries_ = 0;
};

} // namespace lexicade::vocab
