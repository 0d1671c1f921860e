#include "lexicade/quiz/typing.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

bool is_blank(const Tile& tile) {
    return tile.kind == Tile::Kind::blank;
}

bool is_letter_tile(const Tile& tile) {
    return tile.kind != Tile::Kind::punctuation;
}

/// None of a command.
std::vector<Glyph> letters_in(const Question& question, std::string_view typed) {
    auto letters = spell(typed.substr(question.has_article ? leading_article(typed).size() : 0));
    std::erase_if(letters,
                  [&](const Glyph& glyph) { return !glyph.is_letter() || typed.starts_with('/'); });
    return letters;
}

/// Puts the letters, and then the cursor, on the tiles that take them.
std::vector<Tile> laid_on(std::vector<Tile> tiles, const std::vector<Glyph>& letters,
                          bool (*takes_a_letter)(const Tile&)) {
    std::size_t next = 0;
    for (auto& tile : tiles) {
        if (!takes_a_letter(tile))
            continue;
        tile.has_cursor = next == letters.size();
        if (next < letters.size())
            tile.typed = letters[next].shown;
        ++next;
    }
    return tiles;
}

bool could_be_whole_word(const std::vector<Tile>& tiles, const std::vector<Glyph>& letters) {
    return std::ranges::all_of(laid_on(tiles, letters, is_letter_tile), [](const Tile& tile) {
        return tile.typed.empty() || is_blank(tile) ||
               answer_key(tile.typed) == answer_key(tile.text);
    });
}

} // namespace

std::vector<Tile> typed_on(const Question& question, std::string_view typed) {
    const auto& tiles = question.tiles;
    const auto letters = letters_in(question, typed);
    const bool fills_blanks = std::ssize(letters) <= std::ranges::count_if(tiles, is_blank) &&
                              !could_be_whole_word(tiles, letters);
    return laid_on(tiles, letters, fills_blanks ? is_blank : is_letter_tile);
}

std::optional<FilledWord> fill_blanks(const Question& question, std::string_view typed) {
    const auto letters = letters_in(question, typed);
    const auto blanks = std::ranges::count_if(question.tiles, is_blank);
    if (std::ssize(letters) != blanks || blanks == question.letters)
        return std::nullopt;
    const auto is_left_blank = [](const Tile& tile) {
        return is_blank(tile) && tile.typed.empty();
    };
    FilledWord filled{std::string(question.has_article ? leading_article(typed) : ""),
                      std::ranges::none_of(typed_on(question, typed), is_left_blank)};
    for (const auto& tile : laid_on(question.tiles, letters, is_blank))
        if (is_letter_tile(tile))
            filled.word += is_blank(tile) ? tile.typed : tile.text;
        else if (tile.text == " " && !filled.word.empty() && !filled.word.ends_with(' '))
            filled.word += ' ';
    return filled;
}

} // namespace lexicade::quiz
