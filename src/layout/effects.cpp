#include "lexicade/layout/effects.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <array>

namespace lexicade::layout {
namespace {

using Kind = Effect::Kind;

Face resting_face(const Tile& tile) {
    const auto drawn = [&](const std::string& text) {
        return tile.capital ? to_upper(text) : text;
    };
    Face face{.letter = {drawn(tile.text), Style::strong},
              .box = Style::faint,
              .has_cursor = tile.has_cursor,
              .right_to_left = tile.right_to_left};
    if (tile.kind == Tile::Kind::punctuation) {
        face.letter.text = tile.text;
        face.box.reset();
    } else if (!tile.typed.empty()) {
        const bool agrees =
            tile.kind == Tile::Kind::blank || answer_key(tile.typed) == answer_key(tile.text);
        face.badge = {agrees ? "" : face.letter.text, Style::strong};
        face.letter = {drawn(tile.typed), agrees ? Style::typed : Style::bad};
        face.box = face.letter.style;
    } else if (tile.kind == Tile::Kind::found) {
        face.letter.style = Style::good;
    } else if (tile.kind == Tile::Kind::blank && !tile.has_cursor) {
        face.letter.style = Style::faint;
    }
    if (tile.has_cursor)
        face.box = Style::strong;
    return face;
}

void paint(Face& face, Style style) {
    face.letter.style = style;
    face.box = style;
}

/// A wave crosses a finished word. `frames_since` it reached this tile is below 0 until it has.
void ride_wave(Face& face, const Tile& tile, Kind kind, int frames_since) {
    const bool was_hidden = tile.kind == Tile::Kind::revealed;
    if (frames_since < 0) {
        face.letter = was_hidden ? Span{"_", Style::faint} : Span{face.letter.text, Style::strong};
    } else if (kind == Kind::sweep) {
        paint(face, Style::good);
    } else if (kind == Kind::reveal) {
        face.letter.style = was_hidden ? Style::bad : Style::strong;
        face.box = Style::bad;
    } else {
        paint(face, Style::advice);
        face.is_edge_on = frames_since == 0;
    }
}

} // namespace

std::vector<Face> faces_of(const std::vector<Tile>& tiles, const Moment& moment) {
    constexpr int falling_frames = 2;
    const auto& effect = moment.effect;
    const bool moves = moment.frame < moving_frames;
    std::vector<Face> faces;
    for (int place = 0; place < length_of(tiles); ++place) {
        const auto& tile = tiles[place];
        auto& face = faces.emplace_back(resting_face(tile));
        if (!face.box)
            continue;
        if (moment.finished && effect.kind != Kind::none) {
            ride_wave(face, tile, effect.kind,
                      moment.frame - place * (moving_frames - 1) / length_of(tiles));
        } else if (moves && effect.kind == Kind::shake) {
            face.box = Style::bad;
            face.letter.style = tile.typed.empty() ? face.letter.style : Style::bad;
        } else if (moves && std::ranges::count(effect.places, place) > 0) {
            paint(face, Style::good);
            face.height = std::max(falling_frames - moment.frame, 0);
        }
    }
    return faces;
}

int shake_offset(const Moment& moment) {
    constexpr std::array<int, moving_frames + 1> offsets{2, 2, 2, -2, -2, -2, 1, 1, 0};
    return moment.effect.kind == Kind::shake ? offsets.at(moment.frame) : 0;
}

std::string draining_chance(const Moment& moment) {
    if (moment.effect.kind != Kind::shake || moment.frame == moving_frames)
        return {};
    return moment.frame < moving_frames / 2 ? "■" : "▂";
}

std::string breaking_heart(const Moment& moment) {
    if (moment.effect.kind != Kind::reveal)
        return {};
    return moment.frame < moving_frames / 2 ? "♥" : "×";
}

} // namespace lexicade::layout
