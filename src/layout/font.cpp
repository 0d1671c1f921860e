#include "lexicade/layout/font.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <array>

namespace lexicade::layout {
namespace {

constexpr std::string_view characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!_ 0123456789";

// Five rows of pixels for each character, from the top.
constexpr std::array<std::string_view, characters.size()> shapes{
    ".##. #..# #### #..# #..#",
    "###. #..# ###. #..# ###.",
    ".## #.. #.. #.. .##",
    "###. #..# #..# #..# ###.",
    "### #.. ##. #.. ###",
    "### #.. ##. #.. #..",
    ".### #... #.## #..# .###",
    "#..# #..# #### #..# #..#",
    "### .#. .#. .#. ###",
    "..# ..# ..# #.# .#.",
    "#..# #.#. ##.. #.#. #..#",
    "#.. #.. #.. #.. ###",
    "#...# ##.## #.#.# #...# #...#",
    "#..# ##.# #.## #..# #..#",
    ".##. #..# #..# #..# .##.",
    "###. #..# ###. #... #...",
    ".##.. #..#. #..#. #.##. .####",
    "###. #..# ###. #.#. #..#",
    ".### #... .##. ...# ###.",
    "### .#. .#. .#. .#.",
    "#..# #..# #..# #..# .##.",
    "#...# #...# #...# .#.#. ..#..",
    "#...# #...# #.#.# ##.## #...#",
    "#.# #.# .#. #.# #.#",
    "#.# #.# .#. .#. .#.",
    "### ..# .#. #.. ###",
    "# # # . #",
    "... ... ... ... ###",
    ". . . . .",
    ".##. #..# #..# #..# .##.",
    ".#. ##. .#. .#. ###",
    "###. ...# .##. #... ####",
    "###. ...# .##. ...# ###.",
    "#..# #..# #### ...# ...#",
    "#### #... ###. ...# ###.",
    ".##. #... ###. #..# .##.",
    "#### ...# ..#. .#.. .#..",
    ".##. #..# .##. #..# .##.",
    ".##. #..# .### ...# .##.",
};

std::string_view half_block(bool upper, bool lower) {
    if (upper)
        return lower ? "█" : "▀";
    return lower ? "▄" : " ";
}

Style letter_style(Tone tone, std::size_t position) {
    constexpr std::array festive{Style::bad, Style::advice, Style::good, Style::title};
    if (tone == Tone::festive)
        return festive[position % festive.size()];
    return tone == Tone::strong ? Style::title : style_for(tone);
}

} // namespace

bool font_has(std::string_view character) {
    return character.size() == 1 && characters.find(character) != std::string_view::npos;
}

Lines big_letter(char character, FontSize size, Style style) {
    const auto rows = split(shapes.at(characters.find(character)), ' ');
    const auto lit = [&](std::size_t row, std::size_t column) {
        return row < rows.size() && rows[row][column] == '#';
    };
    Lines lines;
    for (std::size_t row = 0; row < rows.size(); row += size == FontSize::large ? 1 : 2) {
        std::string text;
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (size == FontSize::large)
                text += lit(row, column) ? "██" : "  ";
            else
                text += half_block(lit(row, column), lit(row + 1, column));
        }
        lines.push_back({{text, style}});
    }
    return lines;
}

Lines big_text(const Banner& banner, FontSize size) {
    const auto text = to_upper(banner.text);
    if (text.find_first_not_of(characters) != std::string::npos)
        return {};
    const int gap = size == FontSize::large ? 2 : 1;
    Lines lines;
    for (std::size_t position = 0; position < text.size(); ++position) {
        auto letter = big_letter(text[position], size, letter_style(banner.tone, position));
        lines.resize(letter.size());
        for (std::size_t row = 0; row < letter.size(); ++row) {
            letter[row].front().text.insert(0, position == 0 ? 0 : gap, ' ');
            lines[row].push_back(std::move(letter[row].front()));
        }
    }
    return lines;
}

} // namespace lexicade::layout
