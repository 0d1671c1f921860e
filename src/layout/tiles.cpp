#include "lexicade/layout/tiles.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/font.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

Span face_of(const Tile& tile) {
    if (tile.kind == Tile::Kind::blank)
        return {tile.text, Style::advice};
    return {to_upper(tile.text), tile.kind == Tile::Kind::found ? Style::good : Style::strong};
}

Lines boxed(const Tile& tile, const Lines& face, int width) {
    if (tile.kind == Tile::Kind::punctuation) {
        Lines lines(face.size() + 2);
        lines[lines.size() / 2] = {spaces(width / 3), face_of(tile), spaces(width / 3)};
        return lines;
    }
    const auto style = tile.kind == Tile::Kind::given ? Style::frame : face_of(tile).style;
    const Line side{{"│", style}};
    Lines lines{{{"┌" + repeated("─", width) + "┐", style}}};
    for (const auto& row : each_centred(face, width))
        lines.push_back(side + padded(row, width) + side);
    lines.push_back({{"└" + repeated("─", width) + "┘", style}});
    return lines;
}

Lines small_tile(const Tile& tile) {
    const auto face = face_of(tile);
    return boxed(tile, {{face}}, display_width(face.text) + 2);
}

Lines big_tile(const Tile& tile) {
    constexpr int width = 7;
    const auto face = face_of(tile);
    const char letter = font_has(face.text) ? face.text.front() : ' ';
    return boxed(tile, big_letter(letter, FontSize::medium, face.style), width);
}

Lines bare_tile(const Tile& tile) {
    return {{face_of(tile)}};
}

/// With gaps between the tiles if there is room; nothing if they do not fit even without.
Lines row_of(const std::vector<Tile>& tiles, Lines (*draw)(const Tile&), int width) {
    for (const int gap : {1, 0}) {
        Lines lines;
        for (const auto& tile : tiles)
            lines = side_by_side(lines, draw(tile), lines.empty() ? 0 : gap);
        if (width_of(lines) <= width)
            return centred_as_block(lines, width);
    }
    return {};
}

bool font_has_all(const std::vector<Tile>& tiles) {
    return std::ranges::all_of(tiles, [](const Tile& tile) {
        return tile.kind == Tile::Kind::punctuation || font_has(face_of(tile).text);
    });
}

} // namespace

Lines tile_lines(const std::vector<Tile>& tiles, Area area) {
    const auto bare = row_of(tiles, bare_tile, area.columns);
    if (area.rows >= big_tile_rows && area.unicode && font_has_all(tiles)) {
        // Pictures of letters mean nothing to a screen reader, so the text goes beneath.
        if (auto big = row_of(tiles, big_tile, area.columns); !big.empty())
            return big += bare;
    }
    if (area.rows >= small_tile_rows)
        if (auto small = row_of(tiles, small_tile, area.columns); !small.empty())
            return small;
    Line letters;
    for (const auto& tile : tiles)
        letters.push_back(face_of(tile));
    return bare.empty() ? each_centred(wrapped(letters, area.columns), area.columns) : bare;
}

std::string pattern_of(const std::vector<Tile>& tiles) {
    std::vector<std::string> texts;
    texts.reserve(tiles.size());
    for (const auto& tile : tiles)
        texts.push_back(tile.text);
    return join(texts, " ");
}

} // namespace lexicade::layout
