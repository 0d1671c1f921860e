#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/events.hpp"
#include "lexicade/core/question.hpp"

namespace lexicade {

constexpr Milliseconds frame_time(40);
/// Every effect moves for this many frames, and then stands still.
constexpr int moving_frames = 8;
constexpr Milliseconds motion_time = moving_frames * frame_time;

/// How the last entry is felt on the full screen.
struct Effect {
    enum class Kind { none, landing, shake, sweep, reveal, turn };

    Kind kind = Kind::none;
    /// The tiles that a letter lands in.
    std::vector<int> places;
    /// The wrong word that shakes in the tiles.
    std::string entry;
    /// The finished word is one to read, and stays longer.
    bool lingers = false;
    /// What follows is about the same word, so the verdict stays with it.
    bool keeps_verdict = false;
};

/// A word whose turn is over, with every letter in its tile.
struct FinishedWord {
    Question question;
    WordEvent event;
    Gauge chances{};
    /// It was copied from its card, and not recalled.
    bool on_card = false;
};

/// The instant that a board is to show.
struct Moment {
    /// What the game's stopwatch shows.
    Milliseconds time{0};
    Effect effect;
    /// It is shown in place of the next word, while the stopwatch stands.
    std::optional<FinishedWord> finished;
    /// From 0 to `moving_frames`, which is the effect at rest.
    int frame = moving_frames;
};

} // namespace lexicade
