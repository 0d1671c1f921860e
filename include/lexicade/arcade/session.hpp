#pragma once

#include "lexicade/arcade/effect_timer.hpp"
#include "lexicade/arcade/play.hpp"

#include <utility>

namespace lexicade {

/// How the front end and the command line want a session to go.
struct SessionMode {
    /// Plain mode cannot take the word off the screen, so its clock never stops.
    bool can_hide_word = true;
    /// For scripts: the game starts without waiting, and its result ends the session.
    bool one_game = false;
    /// `still` shows only the last frame of each.
    enum class Effects { none, still, moving } effects = Effects::none;
    /// The front end paints a first frame, and then calls `finish_opening`. So nobody looks at an
    /// empty screen while a long history is read.
    bool draws_first = false;
};

/// The whole arcade, as a front end sees it: lines go in, and a View comes out.
class Session {
public:
    /// Opens on the menu.
    Session(Context& context, SessionMode mode, Now now);
    /// Opens on a game or on a menu of games, and ends when that is left.
    Session(Context& context, const Target& first, SessionMode mode, Now now);
    /// For one that the history is needed to choose.
    Session(Context& context, std::function<Target()> first, SessionMode mode, Now now);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Returns whether there was anything left to do.
    bool finish_opening(Now now);

    void submit(std::string_view line, Now now);
    /// The Esc key: pauses play, and steps back from anything else.
    void escape(Now now);
    /// Does nothing unless a game is being played.
    void pause(Now now);
    /// Ends the session from any screen. Marks earned are saved under the offered name.
    void close(Now now);
    /// Catches up with the clock and the calendar. Returns whether that changed what is shown.
    bool advance(Now now);

    /// For any key, which is then taken by what follows. Returns whether there was an effect.
    bool end_effect(Now now);

    /// Leaves only the items of a long menu whose labels hold the text.
    void narrow(std::string_view text);

    /// What Tab makes of the line on Screen::field. A notice names the ways in which it may go on.
    std::string complete(const std::string& typed);

    /// Shows a front end's own advice where the game's would be.
    void notify(std::string advice);

    /// What is to be spoken now, if anything. Each is given once.
    std::optional<Utterance> take_speech() { return std::exchange(speech_, std::nullopt); }

    bool finished() const { return last_view_.has_value(); }
    View view(Now now) const;
    /// The word panel of the game, which is empty if there is none.
    Panel draw(const Canvas& canvas, Now now) const;
    /// The line to submit for an entry that was typed into the tiles.
    std::string as_shown(const std::string& typed) const;
    /// Why the line should wait for a second Enter. Empty if it should not.
    std::string doubt_about(const std::string& line) const;
    int seconds(Now now) const;
    /// How long until an effect's next frame, or its end; none if there is no effect.
    std::optional<Milliseconds> until_next_frame(Now now) const;
    /// How long until the seconds on screen change; none while no clock runs.
    std::optional<Milliseconds> until_next_tick(Now now) const;
    /// None unless a countdown is running.
    std::optional<Milliseconds> until_time_is_up(Now now) const;

private:
    struct OpenMenu {
        MenuMaker make;
        Menu menu;
        /// What has been typed to narrow it, in lower case.
        std::string filter;
        /// The item that was chosen last, where the cursor stands when the menu is back in view.
        int chosen = 0;
    };

    bool takes_moves() const;
    bool can_pause(Now now) const;
    Moment moment(Now now) const;
    void run_or_stop_clock(Now now);
    void begin_step();
    void end_step(Now now);
    void pass_on_warnings();
    void dispatch(std::string_view line, Now now);
    bool change_tab(std::string_view command, Now now);
    void follow_pause(Now now);
    void dictate(Now now);
    void say_word(Now now);
    void answer_menu(const std::string& command, Now now);
    void answer_field(std::string_view line, Now now);
    void choose(const Target& target, Now now);
    void go_to(Target target, Now now);
    void close_menu(Now now);
    void remake_menu(Now now);
    void leave(Now now);
    void end_play(Now now);
    void finish(View last);
    bool is_on_main_menu() const { return has_main_menu_ && menus_.size() == 1; }
    View menu_view() const;

    Context& context_;
    SessionMode mode_;
    bool has_main_menu_;
    /// The last is on top. A game covers them all, and the pause and the help cover the game.
    std::vector<OpenMenu> menus_;
    Now menu_made_at_{};
    /// Until the opening is finished.
    std::function<Target()> first_;
    News news_;
    std::optional<Play> play_;
    std::optional<EffectTimer> effect_;
    std::optional<Utterance> speech_;
    bool paused_ = false;
    bool shows_help_ = false;
    bool status_asked_ = false;
    bool was_unsaved_ = false;
    bool board_was_hidden_ = false;
    /// The one chosen on a result, from 0.
    int tab_ = 0;
    /// Printed when the program ends.
    std::vector<std::vector<std::string>> shares_;
    std::optional<View> last_view_;
};

} // namespace lexicade
