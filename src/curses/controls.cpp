#include "lexicade/curses/controls.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <utility>

namespace lexicade::curses {

namespace {

/// Longer than the gap between two keys of a word, and shorter than a look at a new screen.
constexpr Milliseconds typing_pause(350);

bool is_in_play(Screen screen) {
    return screen == Screen::playing || screen == Screen::paused;
}

std::optional<layout::Direction> direction_of(const Key& key) {
    switch (key.code) {
    case KeyCode::up:
        return {{0, -1}};
    case KeyCode::down:
        return {{0, 1}};
    case KeyCode::left:
        return {{-1, 0}};
    case KeyCode::right:
        return {{1, 0}};
    default:
        return std::nullopt;
    }
}

std::vector<std::string> keys_of(const Choices& choices) {
    std::vector<std::string> keys(choices.size());
    std::ranges::transform(choices, keys.begin(), &Choice::key);
    return keys;
}

} // namespace

Controls::Controls(Session& session, Now now)
    : session_(session), view_(session.view(now)), viewed_at_(now), position_{view_.first_choice} {}

Change Controls::press(const Key& key, Now now) {
    auto change = advance(now);
    const bool flips = key.code == KeyCode::tab && line_for(BoardKey::tab);
    if (flips && !tab_.press(now.clock))
        return change;
    if (tab_.take_waiting())
        change = std::max(change, take({KeyCode::tab}, now));
    if (!flips)
        tab_.forget();
    return std::max(change, take(key, now));
}

Change Controls::take(const Key& key, Now now) {
    last_key_at_ = now.clock;
    letter_waits_ = false;
    const bool undoes =
        std::exchange(can_undo_escape_, false) && key.code == KeyCode::escape_taken_back;
    auto change = Change::nothing;
    if (session_.end_effect(now)) {
        update(now);
        change = Change::everything;
    }
    if (holds_board_)
        return change;
    return std::max(change, undoes ? escape(now) : act_on(key, now));
}

Change Controls::pass_time(Now now) {
    if (tab_.until_due(now.clock) == Milliseconds(0) && tab_.take_waiting())
        return take({KeyCode::tab}, now);
    const auto change =
        std::max(session_.until_next_frame(now) ? Change::frame : Change::nothing, advance(now));
    if (until_silence(now) != Milliseconds(0))
        return change;
    if (std::exchange(letter_waits_, false))
        return submit(command_.take(), now);
    holds_board_ = false;
    update(now);
    return Change::everything;
}

std::optional<Milliseconds> Controls::until_due(Now now) const {
    return sooner(sooner(until_silence(now), tab_.until_due(now.clock)),
                  session_.until_next_frame(now));
}

std::optional<Milliseconds> Controls::until_silence(Now now) const {
    if (holds_board_ ? session_.until_next_frame(now).has_value() : !letter_waits_)
        return std::nullopt;
    return std::max(last_key_at_ + typing_pause - now.clock, Milliseconds(0));
}

Change Controls::advance(Now now) {
    if (!session_.advance(now))
        return Change::nothing;
    hold_board_if_game_ended(now);
    update(now);
    return Change::everything;
}

void Controls::hold_board_if_game_ended(Now now) {
    if (view_.screen != Screen::playing || holds_board_)
        return;
    auto next = session_.view(now);
    if (next.screen != Screen::name && next.screen != Screen::result)
        return;
    holds_board_ = true;
    last_key_at_ = now.clock;
    entry_.take();
    // The last move is shown meanwhile.
    view_.notices = std::move(next.notices);
    view_.seconds = next.seconds;
}

Change Controls::act_on(const Key& key, Now now) {
    if (key.code == KeyCode::click)
        return click(key, now);
    if (key.code == KeyCode::wheel_up || key.code == KeyCode::wheel_down) {
        const int rows = choices_on(view_.page).empty() ? 3 : 1;
        return move(key.code == KeyCode::wheel_up ? -rows : rows);
    }
    if (key.code == KeyCode::speak)
        return view_.screen == Screen::playing ? submit(say_command, now) : Change::nothing;
    if (const auto change = aim(key, now))
        return *change;
    auto& editor = takes_lines(view_) ? entry_ : command_;
    const bool is_character = key.code == KeyCode::character;
    if (key.code == KeyCode::escape && (command_.empty() || view_.screen == Screen::paused))
        return escape(now);
    if (key.code == KeyCode::escape)
        return edit(command_, {KeyCode::erase_line}, now);
    if (editor.empty() && key.code == KeyCode::end_of_input)
        return submit("/quit", now);
    if (editor.empty() && is_character && key.text == "?")
        return submit("/help", now);
    if (view_.screen == Screen::submenu && view_.narrows)
        return narrow(key, now);
    if (takes_lines(view_) || !editor.empty() || (is_character && key.text == "/"))
        return edit(editor, key, now);
    return navigate(key, now);
}

void Controls::update(Now now) {
    viewed_at_ = now;
    if (holds_board_) {
        if (auto board = session_.view(now).board)
            view_.board->counters = std::move(board->counters);
        return;
    }
    const auto previous = std::exchange(view_, session_.view(now));
    if (view_.chosen_tab != previous.chosen_tab)
        position_.scroll = 0;
    if (view_.screen == previous.screen && view_.menu_depth == previous.menu_depth) {
        // A menu that is made again may have fewer choices.
        if (view_.screen == Screen::submenu)
            position_.selected =
                std::max(std::min(position_.selected, length_of(choices_on(view_.page)) - 1), 0);
        return;
    }
    if (previous.screen == Screen::menu)
        menu_position_ = position_;
    // After one of today's things, the cursor goes on to the next that is still to do.
    if (view_.screen == Screen::menu &&
        choices_on(view_.page).at(menu_position_.selected).task == Task::done)
        menu_position_ = {view_.first_choice};
    position_ =
        view_.screen == Screen::menu ? menu_position_ : layout::PagePlace{view_.first_choice};
    command_.take();
    letter_waits_ = false;
    // A half-typed entry outlasts a pause, but never becomes a name or the next game's guess.
    const auto in_game = [](Screen screen) { return is_in_play(screen) || screen == Screen::help; };
    if (!in_game(view_.screen) || !in_game(previous.screen) ||
        (view_.board && view_.board->pause_drops_entry))
        entry_.take();
}

void Controls::start_over(Now now) {
    update(now);
    position_ = {view_.first_choice};
}

layout::Frame Controls::frame() const {
    Panel panel;
    if (view_.screen == Screen::playing)
        panel = session_.draw(layout::canvas_for(view_, screen_, editor().text()), viewed_at_);
    if (aims_ && view_.screen == Screen::playing && target_ < length_of(view_.board->targets))
        panel.lines = layout::with_selected(std::move(panel.lines), view_.board->targets[target_]);
    return layout::frame_for(view_, std::move(panel), position_, screen_);
}

/// On an empty line, the arrows move among the board's targets, and Space or Enter plays one.
/// Returns none if the key is not for them.
std::optional<Change> Controls::aim(const Key& key, Now now) {
    const bool was_aiming = std::exchange(aims_, false);
    if (view_.screen != Screen::playing || view_.board->targets.empty() || !entry_.empty())
        return std::nullopt;
    const auto& targets = view_.board->targets;
    target_ = std::min(target_, length_of(targets) - 1);
    const auto direction = direction_of(key);
    if (!was_aiming) {
        // Up is left to bring back the last entry.
        aims_ = direction && key.code != KeyCode::up;
        return aims_ ? std::optional(Change::everything) : std::nullopt;
    }
    aims_ = direction || key.code == KeyCode::enter || key.text == " ";
    if (!aims_)
        return std::nullopt;
    if (!direction)
        return submit(std::string(targets[target_]), now);
    target_ = layout::target_towards(frame(), targets, target_, *direction).value_or(target_);
    return Change::everything;
}

void Controls::limit_scroll(int max_scroll) {
    max_scroll_ = max_scroll;
    position_.scroll = std::min(position_.scroll, max_scroll);
}

std::optional<std::string> Controls::line_for(BoardKey key) const {
    if (view_.screen == Screen::playing)
        for (const auto& [bound, line] : view_.board->key_lines)
            if (bound == key)
                return line;
    return std::nullopt;
}

Change Controls::edit(LineEditor& editor, const Key& key, Now now) {
    // A line that is refused stays, to be mended.
    if (key.code == KeyCode::enter && view_.screen == Screen::field)
        return submit(editor.text(), now);
    if (key.code == KeyCode::tab && view_.screen == Screen::field) {
        if (const auto typed = editor.take(); !editor.insert(session_.complete(typed)))
            editor.insert(typed);
        return Change::everything;
    }
    if (key.code == KeyCode::enter)
        return enter(editor.take(), now);
    if (key.code == KeyCode::up && view_.screen == Screen::playing && !last_entry_.empty()) {
        editor.take();
        editor.insert(last_entry_);
        return Change::entry;
    }
    if (key.code == KeyCode::paste)
        return paste(editor, key.text);
    if (const auto line = line_for(BoardKey::tab); line && key.code == KeyCode::tab) {
        editor.take();
        return play(*line, now);
    }
    return editor.press(key) ? Change::entry : Change::nothing;
}

Change Controls::narrow(const Key& key, Now now) {
    if (key.code == KeyCode::enter && entry_.text().starts_with('/')) {
        session_.narrow("");
        return submit(entry_.take(), now);
    }
    if (key.code == KeyCode::enter && choices_on(view_.page).empty())
        return Change::nothing;
    if (key.code == KeyCode::enter || key.code == KeyCode::up || key.code == KeyCode::down ||
        key.code == KeyCode::page_up || key.code == KeyCode::page_down)
        return navigate(key, now);
    const auto change = edit(entry_, key, now);
    if (change != Change::entry)
        return change;
    session_.narrow(entry_.text());
    update(now);
    position_ = {};
    return Change::everything;
}

Change Controls::paste(LineEditor& editor, const std::string& text) {
    const bool one_line = trim(text).find_first_of("\r\n") == std::string_view::npos;
    if (one_line && editor.insert(clean_text(text)))
        return Change::entry;
    session_.notify("Paste one short line at a time.");
    return Change::everything;
}

Change Controls::navigate(const Key& key, Now now) {
    constexpr int page_rows = 6;
    if (const auto line = line_for(BoardKey::previous);
        line && (key.code == KeyCode::left || key.code == KeyCode::up))
        return submit(*line, now);
    if (const auto line = line_for(BoardKey::next);
        line && (key.code == KeyCode::right || key.code == KeyCode::down))
        return submit(*line, now);
    if (view_.tabs > 1 && (key.code == KeyCode::tab || key.code == KeyCode::right))
        return submit("/tab", now);
    if (view_.tabs > 1 && key.code == KeyCode::left)
        return submit("/tab back", now);
    const auto choices = choices_on(view_.page);
    if (const auto direction = direction_of(key))
        return steer(*direction);
    switch (key.code) {
    case KeyCode::page_up:
        return move(choices.empty() ? -page_rows : -std::min(page_rows, position_.selected));
    case KeyCode::page_down:
        return move(choices.empty()
                        ? page_rows
                        : std::min(page_rows, length_of(choices) - 1 - position_.selected));
    case KeyCode::enter:
        return submit(choices.empty() ? "" : choices[position_.selected].key, now);
    case KeyCode::character:
        return press_character(to_lower(key.text), now);
    default:
        return Change::nothing;
    }
}

Change Controls::press_character(const std::string& character, Now now) {
    if (view_.screen == Screen::playing)
        return character == "q" ? escape(now) : submit(character, now);
    if (view_.screen == Screen::result || view_.screen == Screen::paused)
        return press_after_typing(character, now);
    const auto choices = choices_on(view_.page);
    const auto choice = std::ranges::find(choices, character, &Choice::key);
    if (choice == choices.end())
        return character == "q" ? escape(now) : Change::nothing;
    position_.selected = static_cast<int>(choice - choices.begin());
    return submit(character, now);
}

/// On the screens that break into a game. A letter that is no answer starts a line, so that the
/// rest of its word cannot answer either.
Change Controls::press_after_typing(const std::string& character, Now now) {
    if (character == copy_key && !view_.share.empty())
        return copy_share();
    const bool answers = std::ranges::count(view_.answers, character, &KeyHint::key) > 0 ||
                         std::ranges::count(choices_on(view_.page), character, &Choice::key) > 0;
    letter_waits_ = answers && (character == "n" || character == "q");
    if (answers && !letter_waits_)
        return submit(character, now);
    return edit(command_, {KeyCode::character, character}, now);
}

Change Controls::copy_share() {
    to_copy_ = view_.share;
    session_.notify("Copied, if your terminal allows it. It is also printed when you quit.");
    return Change::everything;
}

/// A click submits its line, and leaves a half-typed entry alone.
Change Controls::click(const Key& key, Now now) {
    const auto line = layout::click_at(frame(), screen_, key.column, key.row);
    if (line.empty())
        return Change::nothing;
    if (line == layout::enter_click)
        return act_on({KeyCode::enter}, now);
    if (line == layout::escape_click)
        return act_on({KeyCode::escape}, now);
    if (line == layout::tab_click)
        return act_on({KeyCode::tab}, now);
    if (line == copy_key && !view_.share.empty())
        return copy_share();
    const auto choices = choices_on(view_.page);
    if (const auto choice = std::ranges::find(choices, line, &Choice::key); choice != choices.end())
        position_.selected = static_cast<int>(choice - choices.begin());
    return submit(line, now);
}

Change Controls::steer(layout::Direction direction) {
    const auto choices = choices_on(view_.page);
    if (!choices.empty())
        if (const auto nearest =
                layout::target_towards(frame(), keys_of(choices), position_.selected, direction)) {
            position_.selected = *nearest;
            return Change::everything;
        }
    return move(direction.down);
}

Change Controls::move(int rows) {
    if (const int choices = length_of(choices_on(view_.page)); choices > 0)
        position_.selected = (position_.selected + rows + choices) % choices;
    else
        position_.scroll = std::clamp(position_.scroll + rows, 0, max_scroll_);
    return Change::everything;
}

/// A line that was typed, and ended with Enter.
Change Controls::enter(const std::string& line, Now now) {
    if (line.starts_with('/'))
        return submit(line, now);
    if (view_.screen == Screen::paused && to_lower(line) != "q") {
        session_.notify("The game is paused. Press Enter to resume it.");
        return Change::everything;
    }
    if (auto doubt = session_.doubt_about(line);
        !doubt.empty() && std::exchange(doubted_, line) != line) {
        entry_.insert(line);
        session_.notify(std::move(doubt));
        return Change::everything;
    }
    if (view_.screen == Screen::playing && !line.empty() && !view_.board->hides_entry)
        last_entry_ = line;
    return play(session_.as_shown(line), now);
}

/// For a move, which may end the game when the player does not expect it.
Change Controls::play(const std::string& line, Now now) {
    session_.submit(line, now);
    hold_board_if_game_ended(now);
    update(now);
    return Change::everything;
}

Change Controls::submit(const std::string& line, Now now) {
    session_.submit(line, now);
    update(now);
    return Change::everything;
}

Change Controls::escape(Now now) {
    const bool was_in_play = is_in_play(view_.screen);
    session_.escape(now);
    update(now);
    can_undo_escape_ = was_in_play && is_in_play(view_.screen);
    return Change::everything;
}

} // namespace lexicade::curses
