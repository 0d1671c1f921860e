#pragma once

#include "lexicade/core/answer.hpp"
#include "lexicade/core/controller.hpp"
#include "lexicade/core/random.hpp"

#include <functional>

namespace lexicade::vocab {

constexpr int spare_chances = 5;

/// Which letters stand in their places from the start.
enum class Help { two_fifths, first_letter, none };

/// How many letters Help::two_fifths shows.
int letters_shown(int letters);

/// One partly hidden word.
class Puzzle {
public:
    /// Only Help::two_fifths draws from `random`.
    Puzzle(Entry entry, Random& random, Help help = Help::two_fifths);

    /// Plays a letter or the whole word, and says what came of it. The entry that solves the word
    /// gets an empty text, or the right spelling if it had a slip.
    ///
    /// `is_listed_word` is given an answer_key, and says whether that is among the answer_keys of
    /// this list or a shipped one. It is asked only about a wrong word that fits the tiles.
    Text attempt(std::string_view line,
                 const std::function<bool(std::string_view)>& is_listed_word = {});

    bool is_answer(std::string_view line) const { return answer_.judge(line).is_right(); }
    bool solved() const { return hidden_count() == 0; }
    int letters() const { return answer_.letters(); }
    const Entry& entry() const { return entry_; }
    /// Optional parts, such as an article, are punctuation here: never hidden, and never counted.
    const std::vector<Tile>& tiles() const { return tiles_; }
    const std::vector<std::string>& tried() const { return tried_; }
    Gauge chances() const { return chances_; }
    /// The entries that cost a chance and filled nothing.
    int wrong_entries() const { return wrong_entries_; }

private:
    int hidden_count() const;
    bool may_be_typed(const Glyph& glyph) const;
    bool has_length_of(std::string_view word) const;
    bool fits_tiles(std::string_view word) const;
    void spend_chance(std::string_view line);
    void reveal(std::size_t position, Tile::Kind kind);
    Text attempt_letter(const Glyph& letter);
    Text wrong_word(std::string_view line, const Judgement& judgement,
                    const std::function<bool(std::string_view)>& is_listed_word);

    Entry entry_;
    Answer answer_;
    std::vector<Tile> tiles_;
    std::vector<std::string> tried_;
    Gauge chances_{};
    int wrong_entries_ = 0;
    bool spared_a_listed_word_ = false;
};

} // namespace lexicade::vocab
