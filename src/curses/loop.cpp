#include "lexicade/curses/loop.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/curses/window_manager.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/os/speaker.hpp"

#include <algorithm>

namespace lexicade::curses {
namespace {

/// How long an Esc waits to see whether it is the start of an arrow key that a slow link has split.
/// It waits longest on the screens where a false Esc would end play, which cannot be undone.
Milliseconds escape_delay(Screen screen) {
    if (const auto delay = parse_number<int>(os::variable("ESCDELAY")))
        return Milliseconds(*delay);
    if (screen == Screen::playing || screen == Screen::paused)
        return Milliseconds(25);
    const bool would_end_play =
        screen == Screen::result || screen == Screen::name || screen == Screen::introduction;
    return Milliseconds(would_end_play ? 500 : 200);
}

class Loop {
public:
    Loop(Session& session, os::Waiter& waiter, Mouse mouse)
        : session_(session), waiter_(waiter), mouse_(mouse), controls_(session, os::now()) {}

    void run() {
        fit_to_terminal();
        paint(os::now());
        if (session_.finish_opening(os::now())) {
            controls_.start_over(os::now());
            fit_to_terminal();
        }
        while (!session_.finished() && empty_reads_ < most_empty_reads) {
            const auto now = os::now();
            speak(now);
            paint(now);
            if (!handle(waiter_.wait(time_out(now))))
                return;
        }
    }

private:
    /// A terminal that is always ready and never has a key has gone.
    static constexpr int most_empty_reads = 100;

    /// A key is echoed on the input line at once. The board takes longer to lay out, so it follows
    /// a moment later, and only once for a burst of keys.
    static constexpr Milliseconds board_delay{2};

    /// When no clock runs and no key is unfinished, the game sleeps until the date changes.
    std::optional<Milliseconds> time_out(Now now) const {
        if (more_input_)
            return Milliseconds(0);
        if (board_is_behind_)
            return board_delay;
        return sooner(
            sooner(sooner(session_.until_next_tick(now), speaker_.until_due()),
                   now.until_midnight()),
            sooner(controls_.until_due(now),
                   decoder_.until_silence(now.clock, escape_delay(controls_.view().screen))));
    }

    bool handle(os::Wakeup wakeup) {
        switch (wakeup) {
        case os::Wakeup::input:
            read_keys();
            return true;
        case os::Wakeup::timeout:
            if (more_input_)
                read_keys();
            else
                pass_time();
            return true;
        case os::Wakeup::suspend:
            return suspend();
        case os::Wakeup::continued:
            return waiter_.wait_for_foreground() && take_terminal_back();
        case os::Wakeup::resized:
            fit_to_terminal();
            return true;
        case os::Wakeup::terminate:
            break;
        }
        return false;
    }

    void read_keys() {
        const int count = terminal_.read_into(decoder_, os::now().clock);
        more_input_ = count == Terminal::read_limit;
        empty_reads_ = count == 0 ? empty_reads_ + 1 : 0;
        press_keys();
    }

    void pass_time() {
        if (board_is_behind_)
            change_ = Change::everything;
        const auto now = os::now();
        if (decoder_.until_silence(now.clock, escape_delay(controls_.view().screen)) ==
            Milliseconds(0))
            decoder_.feed_silence();
        press_keys();
        if (!session_.finished())
            change_ = std::max(change_, controls_.pass_time(now));
    }

    void press_keys() {
        for (const auto& key : decoder_.take_keys()) {
            if (key.code == KeyCode::redraw)
                fit_to_terminal();
            else if (!windows_.too_small() && !session_.finished())
                change_ = std::max(change_, controls_.press(key, os::now()));
        }
    }

    bool suspend() {
        // Some terminals have no second screen, so the word must be painted over first.
        session_.pause(os::now());
        change_ = Change::everything;
        paint(os::now());
        terminal_.leave();
        return waiter_.stop_until_continued() && take_terminal_back();
    }

    bool take_terminal_back() {
        terminal_.enter();
        fit_to_terminal();
        return true;
    }

    void fit_to_terminal() {
        const auto screen = terminal_.measure();
        windows_.resize(screen);
        controls_.resize(screen);
        if (windows_.too_small())
            session_.pause(os::now());
        change_ = Change::everything;
    }

    void speak(Now now) {
        if (auto trouble = speaker_.look_after(now.clock)) {
            session_.notify(std::move(*trouble));
            change_ = Change::everything;
        }
        if (const auto utterance = session_.take_speech())
            speaker_.say(*utterance, now.clock);
    }

    void paint(Now now) {
        // On a slow link, frames would queue up in front of the next word.
        if (change_ == Change::frame && !Terminal::is_behind())
            change_ = Change::everything;
        if (change_ == Change::everything || session_.seconds(now) != controls_.view().seconds) {
            controls_.update(now);
            controls_.limit_scroll(windows_.paint(controls_));
            board_is_behind_ = false;
        } else if (change_ == Change::entry) {
            windows_.paint_input_line(controls_);
            board_is_behind_ = controls_.view().screen == Screen::playing;
        }
        // People select the lines to share with the mouse.
        terminal_.take_mouse(mouse_ == Mouse::used && controls_.view().share.empty());
        if (const auto text = controls_.take_text_to_copy(); !text.empty())
            Terminal::copy_to_clipboard(text);
        change_ = Change::nothing;
    }

    Session& session_;
    os::Waiter& waiter_;
    Mouse mouse_;
    Terminal terminal_;
    WindowManager windows_;
    Controls controls_;
    KeyDecoder decoder_;
    os::Speaker speaker_;
    Change change_ = Change::everything;
    bool board_is_behind_ = false;
    bool more_input_ = false;
    int empty_reads_ = 0;
};

} // namespace

void run(Session& session, os::Waiter& waiter, Mouse mouse) {
    if (waiter.wait_for_foreground())
        Loop(session, waiter, mouse).run();
}

} // namespace lexicade::curses
