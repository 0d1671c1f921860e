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
constexpr std::array<TileSize, 10> tile_sizes{{
    {FontSize::large, huge_tile_rows, 12, false},
    {FontSize::large, huge_tile_rows, 10, false},
    {FontSize::large, huge_tile_rows, 12, true},
    {FontSize::large, huge_tile_rows, 10, true},
    {FontSize::medium, big_tile_rows, 7, false},
    {FontSize::medium, big_tile_rows, 5, false},
    {FontSize::medium, big_tile_rows, 7, true},
    {FontSize::medium, big_tile_rows, 5, true},
    {std::nullopt, text_tile_rows, 3, false},
    {std::nullopt, text_tile_rows, 3, true},
}};

bool is_boxed(const Tile& tile) {
    return tile.kind != Tile::Kind::punctuation;
}

/// For a row with no boxes, where the cursor has none to light.
Span bare_letter(const Face& face) {
    return {face.letter.text, face.has_cursor ? Style::selected : face.letter.style};
}

/// The span in the middle of a row of `fill`.
Line set_in(const Span& span, std::string_view fill, Style style, int width) {
    const int spare = width - display_width(span.text);
    return {{repeated(fill, spare / 2), style}, span, {repeated(fill, spare - spare / 2), style}};
}

/// A box without its sides.
Lines box_middle(const Face& face, TileSize size) {
    const auto* rule = face.has_cursor ? "═" : "─";
    const Line edge{{repeated(rule, size.inside), *face.box}};
    Lines lines(size.rows, {spaces(size.inside)});
    if (face.is_edge_on) {
        lines[size.rows / 2] = edge;
        return lines;
    }
    const auto& letter = face.letter;
    const auto rows = size.font && font_has(letter.text)
                          ? big_letter(letter.text.front(), *size.font, letter.style)
                          : Lines{{letter}};
    // Changing style for the spaces around a big letter would cost half as many bytes again.
    const auto around = rows.size() > 1 ? letter.style : Style::normal;
    const int top = (size.rows - length_of(rows)) / 2 - (size.font ? face.height : 0);
    for (int row = std::max(-top, 0); row < length_of(rows); ++row)
        lines[top + row] =
            set_in(clipped(rows[row], size.inside).front(), " ", around, size.inside);
    lines.front() = edge;
    lines.back() = set_in(face.badge, rule, *face.box, size.inside);
    return lines;
}

void add_side(Lines& lines, const char* top, const char* bottom, Style style,
              const char* middle = "│") {
    for (auto& line : lines)
        line.push_back({&line == &lines.front()  ? top
                        : &line == &lines.back() ? bottom
                                                 : middle,
                        style});
}

/// A column with the span in its middle row.
void add_unboxed(Lines& lines, const Span& span) {
    for (auto& line : lines)
        line.push_back(&line == &lines[lines.size() / 2] ? span : spaces(display_width(span.text)));
}

/// The upright between two tiles, either of which may be missing. One that stands out claims it.
void add_upright(Lines& lines, const Face* left, const Face* right) {
    const auto standing = [](const Face* face) {
        return face != nullptr && face->box && !face->is_edge_on ? face : nullptr;
    };
    left = standing(left);
    right = standing(right);
    if (left == nullptr && right == nullptr)
        return add_unboxed(lines, spaces(1));
    if (right != nullptr && right->has_cursor)
        return add_side(lines, "╔", "╚", *right->box, "║");
    if (left != nullptr && left->has_cursor)
        return add_side(lines, "╗", "╝", *left->box, "║");
    if (left == nullptr)
        return add_side(lines, "┌", "└", *right->box);
    if (right == nullptr)
        return add_side(lines, "┐", "┘", *left->box);
    add_side(lines, "┬", "┴", *(left->box == Style::faint ? right : left)->box);
}

Lines tile_row(const std::vector<Face>& faces, TileSize size) {
    Lines lines(size.rows);
    for (std::size_t place = 0; place < faces.size(); ++place) {
        const auto& face = faces[place];
        if (!face.box) {
            add_unboxed(lines, face.letter);
            continue;
        }
        const bool follows_a_box = place > 0 && faces[place - 1].box;
        if (follows_a_box && !size.joined)
            add_unboxed(lines, spaces(1));
        add_upright(lines, follows_a_box && size.joined ? &faces[place - 1] : nullptr, &face);
        const auto middle = box_middle(face, size);
        for (int row = 0; row < size.rows; ++row)
            lines[row].insert(lines[row].end(), middle[row].begin(), middle[row].end());
        if (!size.joined || place + 1 == faces.size() || !faces[place + 1].box)
            add_upright(lines, &face, nullptr);
    }
    return lines;
}

int columns_for(int tiles, TileSize size) {
    return size.joined ? tiles * (size.inside + 1) + 1 : tiles * (size.inside + 3) - 1;
}

/// The height is one that all the game's words can have, and the spacing the widest for this word.
std::optional<TileSize> size_for(int tiles, TileNeeds needs, Area area) {
    // One very long word must not shrink the letters for the whole game.
    constexpr int usual_longest = 12;
    const int longest = std::max(tiles, std::min(needs.most_tiles, usual_longest));
    auto sizes = tile_sizes;
    for (auto& size : sizes)
        size.inside += needs.widest_letter - 1;
    const auto* tallest = std::ranges::find_if(sizes, [&](TileSize size) {
        const bool can_draw = !size.font || (area.unicode && needs.all_in_font);
        return can_draw && size.rows <= area.rows && columns_for(longest, size) <= area.columns;
    });
    if (tallest == sizes.end())
        return longest > tiles ? size_for(tiles, {0, needs.widest_letter, false}, area)
                               : std::nullopt;
    return *std::ranges::find_if(sizes, [&](TileSize size) {
        return size.rows == tallest->rows && columns_for(tiles, size) <= area.columns;
    });
}

Lines centred_and_shaken(Lines lines, int width, int offset) {
    const int spare = width - width_of(lines);
    return indented(std::move(lines), std::clamp(spare / 2 + offset, 0, std::max(spare, 0)));
}

/// With a space between letters, so that blanks can be counted. Rows break between words.
Lines spaced_rows(const std::vector<Face>& faces, int width) {
    constexpr int word_gap = 3;
    Lines words(1);
    for (const auto& face : faces) {
        if (auto& word = words.back(); face.letter.text == " ")
            words.emplace_back();
        else
            word = word + Line{spaces(word.empty() ? 0 : 1), bare_letter(face)};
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

Lines bare_tiles(const std::vector<Face>& faces, TileNeeds needs, Area area) {
    const int width = area.columns;
    // A row is kept spare, since words do not fill their rows.
    if (needs.most_tiles * (needs.widest_letter + 1) <= std::max(area.rows - 1, 1) * (width + 1))
        return spaced_rows(faces, width);
    Line line;
    for (const auto& face : faces)
        line.push_back(bare_letter(face));
    return wrapped(line, width);
}

/// For a word that will be drawn from the right: its brackets face the other way, and its numbers
/// and Latin letters are turned round, so that they end up reading from the left.
std::vector<Face> ready_to_mirror(std::vector<Face> faces) {
    constexpr std::string_view brackets = "()[]";
    for (auto start = faces.begin(); start != faces.end();) {
        const auto end = std::ranges::find(start, faces.end(), true, &Face::right_to_left);
        std::reverse(start, end);
        start = std::ranges::find(end, faces.end(), false, &Face::right_to_left);
    }
    for (auto& face : faces)
        if (const auto at = brackets.find(face.letter.text); at != std::string_view::npos)
            face.letter.text = brackets.substr(at ^ 1, 1);
    return faces;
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

Lines tile_lines(const std::vector<Tile>& tiles, TileNeeds needs, Area area, const Moment& moment) {
    needs.add(tiles);
    const bool from_right = std::ranges::any_of(tiles, &Tile::right_to_left);
    auto faces = faces_of(tiles, moment);
    if (from_right)
        faces = ready_to_mirror(std::move(faces));
    if (const auto size = size_for(length_of(tiles), needs, area)) {
        if (from_right)
            std::ranges::reverse(faces);
        return centred_and_shaken(tile_row(faces, *size), area.columns, shake_offset(moment));
    }
    // Rows are broken first, so that a phrase still starts on the top one.
    const auto rows = bare_tiles(faces, needs, area);
    Lines lines;
    for (const auto& row : from_right ? mirrored(rows) : rows)
        lines += centred_and_shaken({row}, area.columns, shake_offset(moment));
    return lines;
}

Lines face_lines(const std::vector<Face>& faces, TileNeeds needs, Area area) {
    const auto size = size_for(length_of(faces), needs, area);
    return size ? tile_row(faces, *size) : Lines{};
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
