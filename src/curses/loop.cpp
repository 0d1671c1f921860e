#include "lexicade/curses/loop.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/curses/window_manager.hpp"
#include "lexicade/os/clock.hpp"

#include <algorithm>

namespace lexicade::curses {
namespace {

class Loop {
public:
    Loop(Session& session, os::Waiter& waiter)
        : session_(session), waiter_(waiter), controls_(session, os::now()) {}

    void run() {
        fit_to_terminal();
        while (!session_.finished() && empty_reads_ < most_empty_reads) {
            const auto now = os::now();
            paint(now);
            // With no clock running there is no time-out, and so no wake-up.
            const auto event =
                waiter_.wait(more_input_ ? Milliseconds(0) : session_.until_next_tick(now));
            if (!handle(event))
                return;
        }
        if (left_by_n_)
            absorb_rest_of_word();
    }

private:
    /// A terminal that is always ready and never has a key is as good as gone.
    static constexpr int most_empty_reads = 100;

    bool handle(os::Event event) {
        switch (event) {
        case os::Event::input:
            read_keys();
            return true;
        case os::Event::timeout:
            if (more_input_)
                read_keys();
            else if (session_.until_time_is_up(os::now()) && session_.advance(os::now()))
                change_ = Change::everything;
            return true;
        case os::Event::suspend:
            return suspend();
        case os::Event::continued:
            terminal_.enter();
            [[fallthrough]];
        case os::Event::resized:
            fit_to_terminal();
            return true;
        case os::Event::hang_up:
        case os::Event::terminate:
            break;
        }
        return false;
    }

    void read_keys() {
        const int count = Terminal::read_into(decoder_, os::now().clock);
        more_input_ = count == Terminal::read_limit;
        empty_reads_ = count == 0 ? empty_reads_ + 1 : 0;
        for (const auto& key : decoder_.take_keys()) {
            if (key.code == Code::redraw) {
                fit_to_terminal();
            } else if (!windows_.too_small() && !session_.finished()) {
                change_ = std::max(change_, controls_.press(key, os::now()));
                left_by_n_ = session_.finished() && to_lower(key.text) == "n";
            }
        }
    }

    /// Someone who answers "no" and Enter must not have the shell run "o".
    void absorb_rest_of_word() {
        constexpr Milliseconds between_keys(350);
        for (int keys = 0; keys < 2 && waiter_.wait(between_keys) == os::Event::input; ++keys)
            Terminal::read_into(decoder_, os::now().clock);
    }

    bool suspend() {
        // Some terminals have no second screen, so the word must be painted over first.
        session_.pause(os::now());
        change_ = Change::everything;
        paint(os::now());
        terminal_.leave();
        if (!waiter_.stop_until_continued())
            return false;
        terminal_.enter();
        fit_to_terminal();
        return true;
    }

    void fit_to_terminal() {
        windows_.resize(terminal_.measure());
        if (windows_.too_small())
            session_.pause(os::now());
        change_ = Change::everything;
    }

    void paint(Now now) {
        // The input line is the quickest to lay out, so it echoes a key before the board does.
        if (change_ == Change::entry)
            windows_.paint_input_line(controls_);
        const bool stale =
            change_ == Change::everything || session_.seconds(now) != controls_.view().seconds;
        if (stale)
            controls_.update(now);
        if (stale || (change_ == Change::entry && controls_.view().screen == Screen::playing))
            controls_.limit_scroll(windows_.paint(controls_));
        if (const auto text = controls_.take_text_to_copy(); !text.empty())
            Terminal::copy_to_clipboard(text);
        change_ = Change::nothing;
    }

    Session& session_;
    os::Waiter& waiter_;
    Terminal terminal_;
    WindowManager windows_;
    Controls controls_;
    KeyDecoder decoder_;
    Change change_ = Change::everything;
    bool left_by_n_ = false;
    bool more_input_ = false;
    int empty_reads_ = 0;
};

} // namespace

void run(Session& session, os::Waiter& waiter) {
    Loop(session, waiter).run();
}

} // namespace lexicade::curses
