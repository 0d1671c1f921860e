#include "lexicade/layout/tiles.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/layout/font.hpp"

#include <algorithm>
#include <array>

namespace lexicade::layout {
namespace {

struct TileSize {
    /// None for letters of the terminal's own size.
    std::optional<FontSize> font;
    int rows;
    /// The columns inside a box, for a letter of one column.
    int inside;
    /// Neighbours share a side, as in a crossword.
    bool joined;
};

// From the biggest to the smallest.
constexpr std::array<TileSize, 8> tile_sizes{{
    {FontSize::large, huge_tile_rows, 12, false},
    {FontSize::large, huge_tile_rows, 12, true},
    {FontSize::large, huge_tile_rows, 10, true},
    {FontSize::medium, big_tile_rows, 7, false},
    {FontSize::medium, big_tile_rows, 7, true},
    {FontSize::medium, big_tile_rows, 5, true},
    {std::nullopt, text_tile_rows, 3, false},
    {std::nullopt, text_tile_rows, 3, true},
}};

bool is_boxed(const Tile& tile) {
    return tile.kind != Tile::Kind::punctuation;
}

std::string drawn_as(const Tile& tile, const std::string& letter) {
    return is_boxed(tile) && tile.capital ? to_upper(letter) : letter;
}

Span face_of(const Tile& tile) {
    if (tile.kind == Tile::Kind::blank)
        return {tile.text, Style::advice};
    return {drawn_as(tile, tile.text),
            tile.kind == Tile::Kind::found ? Style::good : Style::strong};
}

Span typed_face(const Tile& tile) {
    const bool agrees =
        tile.kind == Tile::Kind::blank || answer_key(tile.typed) == answer_key(tile.text);
    return {drawn_as(tile, tile.typed), agrees ? Style::typed : Style::bad};
}

Span small_face(const Tile& tile) {
    return tile.typed.empty() ? face_of(tile) : typed_face(tile);
}

/// The span in the middle of a row of `fill`.
Line set_in(const Span& span, std::string_view fill, Style style, int width) {
    const int spare = width - display_width(span.text);
    return {{repeated(fill, spare / 2), style}, span, {repeated(fill, spare - spare / 2), style}};
}

/// A box without its sides. Drawing a big letter for every key would be slow over a link, so a
/// typed letter is small: in the middle of a blank tile, or under the letter of one that has its
/// own.
Lines box_middle(const Tile& tile, TileSize size, Style box) {
    const Line edge{{repeated("─", size.inside), box}};
    const auto centred = [&](const Span& span) {
        return set_in(span, " ", Style::normal, size.inside);
    };
    if (!size.font)
        return {edge, centred(small_face(tile)), edge};
    Lines lines{edge};
    const auto face = face_of(tile);
    for (const auto& row : big_letter(face.text.front(), *size.font, face.style))
        lines.push_back(centred(row.front()));
    lines.push_back(edge);
    if (!tile.typed.empty() && tile.kind == Tile::Kind::blank)
        lines[size.rows / 2] = centred(typed_face(tile));
    else if (!tile.typed.empty())
        lines.back() = set_in(typed_face(tile), "─", box, size.inside);
    return lines;
}

void add_side(Lines& lines, const char* top, const char* bottom, Style style) {
    for (auto& line : lines)
        line.push_back({&line == &lines.front()  ? top
                        : &line == &lines.back() ? bottom
                                                 : "│",
                        style});
}

/// A column with the span in its middle row.
void add_unboxed(Lines& lines, const Span& span) {
    for (auto& line : lines)
        line.push_back(&line == &lines[lines.size() / 2] ? span : spaces(display_width(span.text)));
}

Lines tile_row(const std::vector<Tile>& tiles, TileSize size) {
    Lines lines(size.rows);
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        const auto& tile = tiles[place];
        if (!is_boxed(tile)) {
            add_unboxed(lines, face_of(tile));
            continue;
        }
        const auto box =
            size.joined || tile.kind == Tile::Kind::given ? Style::frame : face_of(tile).style;
        const bool follows_a_box = place > 0 && is_boxed(tiles[place - 1]);
        if (follows_a_box && !size.joined)
            add_unboxed(lines, spaces(1));
        if (follows_a_box && size.joined)
            add_side(lines, "┬", "┴", box);
        else
            add_side(lines, "┌", "└", box);
        lines = side_by_side(lines, box_middle(tile, size, box), 0);
        if (!size.joined || place + 1 == tiles.size() || !is_boxed(tiles[place + 1]))
            add_side(lines, "┐", "┘", box);
    }
    return lines;
}

/// With a space between letters, so that blanks can be counted. Rows break between words.
Lines spaced_rows(const std::vector<Tile>& tiles, int width) {
    constexpr int word_gap = 3;
    Lines words(1);
    for (const auto& tile : tiles) {
        if (auto& word = words.back(); tile.text == " ")
            words.emplace_back();
        else
            word = word + Line{spaces(word.empty() ? 0 : 1), small_face(tile)};
    }
    Lines rows;
    for (const auto& word : words) {
        if (!rows.empty() && width_of(rows.back()) + word_gap + width_of(word) <= width)
            rows.back() = rows.back() + Line{spaces(word_gap)} + word;
        else
            rows += wrapped(word, width);
    }
    return rows;
}

Lines bare_tiles(const std::vector<Tile>& tiles, TileNeeds needs, Area area) {
    const int width = area.columns;
    // A row is kept spare, since words do not fill their rows.
    if (needs.most_tiles * (needs.widest_letter + 1) <= std::max(area.rows - 1, 1) * (width + 1))
        return spaced_rows(tiles, width);
    Line line;
    for (const auto& tile : tiles)
        line.push_back(small_face(tile));
    return wrapped(line, width);
}

/// For a word that will be drawn from the right: its brackets face the other way, and its numbers
/// and Latin letters are turned round, so that they end up reading from the left.
std::vector<Tile> ready_to_mirror(std::vector<Tile> tiles) {
    constexpr std::string_view brackets = "()[]";
    for (auto start = tiles.begin(); start != tiles.end();) {
        const auto end = std::ranges::find(start, tiles.end(), true, &Tile::right_to_left);
        std::reverse(start, end);
        start = std::ranges::find(end, tiles.end(), false, &Tile::right_to_left);
    }
    for (auto& tile : tiles)
        if (const auto at = brackets.find(tile.text); at != std::string_view::npos)
            tile.text = brackets.substr(at ^ 1, 1);
    return tiles;
}

Lines mirrored(Lines rows) {
    for (auto& row : rows) {
        Line cells;
        for (const auto& span : row)
            for (const auto character : graphemes(span.text))
                cells.push_back({std::string(character), span.style});
        row.assign(cells.rbegin(), cells.rend());
    }
    return rows;
}

} // namespace

void TileNeeds::add(const std::vector<Tile>& word) {
    most_tiles = std::max(most_tiles, length_of(word));
    for (const auto& tile : word) {
        widest_letter = std::max(widest_letter, display_width(tile.text));
        all_in_font =
            all_in_font && (!is_boxed(tile) || (tile.capital && font_has(to_upper(tile.text))));
    }
}

Lines tile_lines(const std::vector<Tile>& tiles, TileNeeds needs, Area area) {
    needs.add(tiles);
    const bool from_right = std::ranges::any_of(tiles, &Tile::right_to_left);
    auto ordered = from_right ? ready_to_mirror(tiles) : tiles;
    for (auto size : tile_sizes) {
        size.inside += needs.widest_letter - 1;
        const int columns = size.joined ? needs.most_tiles * (size.inside + 1) + 1
                                        : needs.most_tiles * (size.inside + 3) - 1;
        const bool can_draw = !size.font || (area.unicode && needs.all_in_font);
        if (!can_draw || size.rows > area.rows || columns > area.columns)
            continue;
        if (from_right)
            std::ranges::reverse(ordered);
        return centred_as_block(tile_row(ordered, size), area.columns);
    }
    // Rows are broken first, so that a phrase still starts on the top one.
    const auto rows = bare_tiles(ordered, needs, area);
    return each_centred(from_right ? mirrored(rows) : rows, area.columns);
}

Lines boxed_letters(const Line& letters, Style box) {
    Lines lines(text_tile_rows);
    for (const auto& letter : letters) {
        const Line edge{{repeated("─", display_width(letter.text) + 2), box}};
        add_side(lines, "┌", "└", box);
        lines = side_by_side(lines, {edge, {{' ' + letter.text + ' ', letter.style}}, edge}, 0);
        add_side(lines, "┐", "┘", box);
    }
    return lines;
}

std::vector<Tile> with_typed(std::vector<Tile> tiles, std::string_view typed) {
    auto letters = spell(typed);
    if (letters.empty() || !letters.front().is_letter())
        return tiles;
    std::erase_if(letters, [](const Glyph& glyph) { return !glyph.is_letter(); });
    auto next = letters.begin();
    for (auto& tile : tiles)
        if (is_boxed(tile) && next != letters.end())
            tile.typed = (next++)->shown;
    return tiles;
}

std::string pattern_of(const std::vector<Tile>& tiles) {
    std::vector<std::string> texts;
    texts.reserve(tiles.size());
    for (const auto& tile : tiles)
        texts.push_back(tile.text);
    return join(texts, " ");
}

std::string pattern_in_words(const std::vector<Tile>& tiles) {
    std::vector<std::string> parts;
    for (auto tile = tiles.begin(); tile != tiles.end();) {
        const auto end = std::find_if(
            tile, tiles.end(), [](const Tile& later) { return later.kind != Tile::Kind::blank; });
        if (end == tile)
            parts.push_back(tile->text == " "   ? "space"
                            : tile->text == "-" ? "hyphen"
                                                : tile->text);
        else
            parts.push_back(count_of(end - tile, "blank"));
        tile = std::max(end, tile + 1);
    }
    return join(parts, ", ");
}

} // namespace lexicade::layout
