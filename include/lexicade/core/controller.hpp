#pragma once

#include "lexicade/core/effect.hpp"

namespace lexicade {

/// Marks that are final, and may enter a score table.
struct FinalMarks {
    int marks;
    Milliseconds time;
    /// They add up several games. Such a run is told after its last game, and asks no name.
    bool of_a_run = false;
};

/// A game that one key starts from the final screen.
struct FollowUp {
    KeyHint hint;
    GameSpec spec;
};

/// What a daily game's final screen offers once its day is over.
struct NextDay {
    Date from;
    /// The line of the summary that is true until then, and the one that takes its place.
    Text waiting;
    Text arrived;
    FollowUp game;
};

struct GameOver {
    Banner headline;
    /// The game's own account of how it went.
    Page summary;
    /// What would be lost from view if a name is asked for before the summary is shown.
    Page last_move;
    /// Lines that give nothing away. They are printed again when the program ends.
    std::vector<std::string> share;
    /// Empty if there is nothing to ask.
    std::string question = "Play again? (y/n)";
    /// The first is what "y" starts.
    std::vector<FollowUp> follow_ups;
    /// Stands under the headline. Only a summary that has one may have tabs.
    std::optional<Scorecard> scorecard;
    std::optional<NextDay> next_day;
    /// A line that the controller still takes, and that sets the game going again.
    std::optional<std::string> reopened_by;
};

/// What has just happened.
struct Reply {
    Text notice;
    /// For plain mode, which cannot see the board change.
    std::string narration;
    std::vector<Event> events;
    Effect effect;
    std::optional<FinishedWord> finished;
    /// The board's word is to be spoken as soon as it is in view.
    bool dictates = false;
    /// The line changed the game, and so must be played again to resume it.
    bool is_move = false;
    std::optional<FinalMarks> final_marks;
    std::optional<ClassResult> class_result;
    /// After this, a controller takes only `leave`, and the line that reopens it.
    std::optional<GameOver> over;
    /// This game takes the controller's place at once.
    std::optional<GameSpec> next;
};

/// The rules of a game. It never sees a key, a window, a file or a clock: `time` is what the game's
/// stopwatch shows.
class Controller {
public:
    virtual ~Controller() = default;

    /// Takes a trimmed line.
    virtual Reply submit(std::string_view line, Milliseconds time) = 0;
    virtual Reply leave(Milliseconds time) = 0;
    virtual Board board(const Moment& moment) const = 0;
    /// The word panel. A game that is over draws its last move.
    virtual Panel draw(const Canvas& canvas, const Moment& moment) const = 0;
    /// The line to play for one that was typed into the tiles, where it may have only filled gaps.
    virtual std::string as_shown(const std::string& typed) const { return typed; }
    /// Why the full screen should wait for a second Enter before it plays this line, if it should.
    virtual std::string doubt_about(const std::string& /*line*/) const { return {}; }
    /// When the stopwatch gets here, the game is told to `leave`, with no key pressed.
    virtual std::optional<Milliseconds> time_limit() const { return std::nullopt; }
    /// Play goes on after a pause that hid the board and stopped the clock.
    virtual Reply resume(Milliseconds /*time*/) { return {}; }
};

/// The reply to an entry that costs nothing.
inline Reply refusal(std::string reason) {
    return {{std::move(reason), Tone::advice}};
}

} // namespace lexicade
