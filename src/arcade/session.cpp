#include "lexicade/arcade/session.hpp"

#include "lexicade/arcade/menu.hpp"
#include "lexicade/arcade/stats.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

namespace lexicade {
namespace {

constexpr std::string_view resume_key = "r";
constexpr std::string_view leave_key = "q";

Page pause_page() {
    return {Banner{"Paused"}, Choices{{std::string(resume_key), "Resume"},
                                      {std::string(leave_key), "Leave", "Your marks count"}}};
}

} // namespace

Session::Session(Sitting& sitting, Now now)
    : sitting_(sitting), has_menu_(true), menu_(menu_page(sitting, now.today)) {
    end_step(now);
}

Session::Session(Sitting& sitting, Game game, Rounds rounds, Now now)
    : sitting_(sitting), has_menu_(false), rounds_(rounds) {
    play_.emplace(std::move(game), sitting, now);
    if (rounds == Rounds::once)
        play_->skip_introduction(now);
    end_step(now);
}

void Session::submit(std::string_view line, Now now) {
    begin_step();
    dispatch(clean_text(line), now);
    end_step(now);
}

void Session::escape(Now now) {
    begin_step();
    if (!overlays_.empty())
        overlays_.pop_back();
    else if (play_ && play_->screen() == Screen::playing)
        pause(now);
    else if (play_)
        play_->leave(now);
    end_step(now);
}

void Session::pause(Now now) {
    if (!until_next_tick(now))
        return;
    begin_step();
    overlays_.push_back({Screen::paused, "", pause_page()});
    end_step(now);
}

void Session::close(Now now) {
    if (finished())
        return;
    begin_step();
    overlays_.clear();
    has_menu_ = false;
    if (play_ && play_->screen() == Screen::result)
        play_->leave(now);
    // From here on, a result ends the session instead of asking to play again.
    rounds_ = Rounds::once;
    end_step(now);
    while (!finished()) {
        leave(now);
        end_step(now);
    }
}

void Session::notify(std::string advice) {
    begin_step();
    sitting_.notices.push_back({std::move(advice), Tone::advice});
}

View Session::view(Now now) const {
    View view{Screen::menu, "Menu"};
    if (last_view_)
        view = *last_view_;
    else if (play_)
        view = play_->view(now);
    else
        view.page = menu_;
    if (!overlays_.empty()) {
        view.screen = overlays_.back().screen;
        view.page = overlays_.back().page;
        view.question.clear();
        if (!overlays_.back().title.empty())
            view.title = overlays_.back().title;
    }
    view.notices = sitting_.notices;
    view.status_asked = status_asked_;
    return view;
}

std::optional<Milliseconds> Session::until_next_tick(Now now) const {
    constexpr Milliseconds second(1000);
    if (!play_ || !play_->stopwatch().running())
        return std::nullopt;
    return second - play_->stopwatch().elapsed(now.clock) % second;
}

void Session::begin_step() {
    sitting_.notices.clear();
    status_asked_ = false;
}

void Session::end_step(Now now) {
    if (play_ && play_->screen() == Screen::farewell)
        end_play(now);
    else if (play_ && play_->screen() == Screen::result && rounds_ == Rounds::once)
        finish(play_->view(now));
    else if (play_)
        play_->set_paused(!overlays_.empty(), now);
    for (auto& warning : sitting_.ledger.take_warnings())
        sitting_.notices.push_back({std::move(warning), Tone::warning});
}

void Session::dispatch(std::string_view line, Now now) {
    const auto command = to_lower(line);
    if (command == "/help" || command == "?")
        return show_help();
    if (command == "/status") {
        status_asked_ = true;
        return;
    }
    if (command == "/quit")
        return leave(now);
    if (!overlays_.empty() && answer_overlay(command, now))
        return;
    if (play_)
        return play_->submit(line, now);
    answer_menu(command, now);
}

/// A line that is no answer to the overlay closes it and goes on to what lies beneath. So in
/// plain mode, asking for help never swallows the next guess.
bool Session::answer_overlay(const std::string& command, Now now) {
    const auto screen = overlays_.back().screen;
    if (screen == Screen::submenu && !command.empty()) {
        answer_lengths(command, now);
    } else if (screen == Screen::paused && command == leave_key) {
        leave(now);
    } else if (command.empty() || (screen == Screen::paused && command == resume_key)) {
        overlays_.pop_back();
    } else {
        overlays_.pop_back();
        return !overlays_.empty() && answer_overlay(command, now);
    }
    return true;
}

void Session::answer_menu(const std::string& command, Now now) {
    if (command == menu_key::quit)
        return leave(now);
    if (command == menu_key::lengths)
        return overlays_.push_back({Screen::submenu, "Cats and Cougars", lengths_page(sitting_)});
    if (command == menu_key::scores)
        return overlays_.push_back({Screen::report, "Scores", scores_page(sitting_.ledger)});
    if (command == menu_key::stats)
        return overlays_.push_back(
            {Screen::report, "Stats", stats_page(sitting_.ledger, now.today)});
    try {
        if (auto game = open_from_menu(sitting_, command, now.today))
            play_.emplace(std::move(*game), sitting_, now);
        else
            sitting_.notices.push_back(
                {"That is not on the menu; /status shows it again.", Tone::advice});
    } catch (const NothingDue& nothing) {
        sitting_.notices.push_back({nothing.what(), Tone::advice});
    }
}

void Session::answer_lengths(const std::string& command, Now now) {
    const int length = parse_number<int>(command).value_or(0);
    if (command == menu_key::strict) {
        sitting_.preferences.strict = !sitting_.preferences.strict;
        overlays_.back().page = lengths_page(sitting_);
    } else if (length >= cougars::min_length && length <= cougars::max_length) {
        overlays_.clear();
        play_.emplace(open_cougars(sitting_, {length}, now.today), sitting_, now);
    } else {
        sitting_.notices.push_back(
            {"Type the key of a choice, or press Enter to go back.", Tone::advice});
    }
}

void Session::show_help() {
    if (overlays_.empty() || overlays_.back().screen != Screen::help)
        overlays_.push_back({Screen::help, "Help", play_ ? play_->help() : menu_help_page()});
}

void Session::leave(Now now) {
    overlays_.clear();
    if (play_)
        play_->leave(now);
    else
        finish({});
}

void Session::end_play(Now now) {
    auto standing = play_->view(now).page;
    play_.reset();
    if (!has_menu_) {
        std::erase_if(standing, [](const Block& block) { return !holds_alternative<Text>(block); });
        return finish({.page = std::move(standing)});
    }
    menu_ = menu_page(sitting_, now.today);
    if (sitting_.farewell.size() > farewell_shown_) {
        Page page(sitting_.farewell.begin() + static_cast<std::ptrdiff_t>(farewell_shown_),
                  sitting_.farewell.end());
        page.emplace_back(Text{"These lines are printed when you quit, to share.", Tone::advice});
        overlays_.push_back({Screen::report, "Daily word", std::move(page)});
        farewell_shown_ = sitting_.farewell.size();
    } else if (standing.size() > 1) {
        overlays_.push_back({Screen::report, "Top ten", std::move(standing)});
    } else if (!standing.empty()) {
        sitting_.notices.push_back(std::get<Text>(standing.front()));
    }
}

void Session::finish(View last) {
    play_.reset();
    last.screen = Screen::farewell;
    last.question.clear();
    last.page.insert(last.page.end(), sitting_.farewell.begin(), sitting_.farewell.end());
    last_view_ = std::move(last);
}

} // namespace lexicade
