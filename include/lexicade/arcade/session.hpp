#pragma once

#include "lexicade/arcade/play.hpp"

namespace lexicade {

/// The whole arcade, as a front end sees it: lines go in, and a View comes out.
class Session {
public:
    /// `once` is for scripts: the game starts without waiting, and its result ends the session.
    enum class Rounds { until_left, once };

    /// Opens on the menu.
    Session(Sitting& sitting, Now now);
    /// Opens on a game, and ends when that is left.
    Session(Sitting& sitting, Game game, Rounds rounds, Now now);

    void submit(std::string_view line, Now now);
    /// The Esc key: pauses play, and steps back from anything else.
    void escape(Now now);
    /// Does nothing unless a game's clock is running.
    void pause(Now now);
    /// Ends the session from any screen. Marks earned are saved under the offered name.
    void close(Now now);

    /// Shows a front end's own advice where the game's would be.
    void notify(std::string advice);

    bool finished() const { return last_view_.has_value(); }
    View view(Now now) const;
    int seconds(Now now) const { return play_ ? play_->stopwatch().seconds(now.clock) : 0; }
    /// How long until the seconds on screen change; none while no clock runs.
    std::optional<Milliseconds> until_next_tick(Now now) const;

private:
    /// A page over the menu or the game, which waits meanwhile.
    struct Overlay {
        Screen screen;
        std::string title;
        Page page;
    };

    void begin_step();
    void end_step(Now now);
    void dispatch(std::string_view line, Now now);
    bool answer_overlay(const std::string& command, Now now);
    void answer_menu(const std::string& command, Now now);
    void answer_lengths(const std::string& command, Now now);
    void show_help();
    void leave(Now now);
    void end_play(Now now);
    void finish(View last);

    Sitting& sitting_;
    bool has_menu_;
    Rounds rounds_ = Rounds::until_left;
    Page menu_;
    std::optional<Play> play_;
    std::vector<Overlay> overlays_;
    std::optional<View> last_view_;
    std::size_t farewell_shown_ = 0;
    bool status_asked_ = false;
};

} // namespace lexicade
