#pragma once

#include "lexicade/arcade/session.hpp"
#include "lexicade/curses/line_editor.hpp"
#include "lexicade/curses/repeat_guard.hpp"
#include "lexicade/layout/targets.hpp"

#include <utility>

namespace lexicade::curses {

/// What a key has changed, and so what must be painted. The `frame` of an effect may be left out.
enum class Change { nothing, frame, entry, everything };

/// Turns keys into the session's lines, and keeps what only a screen has: the half-typed entry,
/// the selected choice and the scroll.
///
/// People type ahead, so it also sees to it that keys meant for one screen do not answer the next.
/// A game that ends by itself keeps its board until the typing has stopped. And a letter that
/// would leave a game, such as n or q, acts only if no other follows it to make a word.
class Controls {
public:
    Controls(Session& session, Now now);

    Change press(const Key& key, Now now);
    /// Does what was waiting for the keys to fall silent, or for the time to be up.
    Change pass_time(Now now);
    /// How long until `pass_time` has something to do, if it has.
    std::optional<Milliseconds> until_due(Now now) const;

    /// Catches up with the clock, and with whatever was done to the session directly.
    void update(Now now);
    /// The same, with the cursor where a session starts it.
    void start_over(Now now);
    void resize(Area screen) { screen_ = screen; }
    void limit_scroll(int max_scroll);

    /// The text that the player has just asked to have on the clipboard, if any.
    std::string take_text_to_copy() { return std::exchange(to_copy_, {}); }

    const View& view() const { return view_; }
    layout::Frame frame() const;
    const LineEditor& editor() const { return takes_lines(view_) ? entry_ : command_; }
    bool shows_prompt() const {
        return takes_lines(view_) || !view_.question.empty() || !command_.empty();
    }

private:
    std::optional<std::string> line_for(BoardKey key) const;
    std::optional<Milliseconds> until_silence(Now now) const;
    Change advance(Now now);
    Change take(const Key& key, Now now);
    Change click(const Key& key, Now now);
    Change copy_share();
    Change steer(layout::Direction direction);
    void hold_board_if_game_ended(Now now);
    Change act_on(const Key& key, Now now);
    std::optional<Change> aim(const Key& key, Now now);
    Change edit(LineEditor& editor, const Key& key, Now now);
    Change narrow(const Key& key, Now now);
    Change paste(LineEditor& editor, const std::string& text);
    Change navigate(const Key& key, Now now);
    Change press_character(const std::string& character, Now now);
    Change press_after_typing(const std::string& character, Now now);
    Change move(int rows);
    Change enter(const std::string& line, Now now);
    Change play(const std::string& line, Now now);
    Change submit(const std::string& line, Now now);
    Change escape(Now now);

    Session& session_;
    View view_;
    Now viewed_at_;
    Area screen_{layout::min_columns, layout::min_rows};
    LineEditor entry_;
    /// Up brings it back, to be mended.
    std::string last_entry_;
    /// The line that has been questioned, and will be played if it is entered again.
    std::string doubted_;
    /// Which of the board's targets the arrows are on, while `aims_`.
    int target_ = 0;
    bool aims_ = false;
    RepeatGuard tab_;
    /// For a slash command or a stray word on a screen where other keys act at once.
    LineEditor command_;
    layout::PagePlace position_;
    layout::PagePlace menu_position_;
    int max_scroll_ = 0;
    std::string to_copy_;

    Milliseconds last_key_at_{0};
    bool holds_board_ = false;
    /// The letter in `command_` will be submitted if it stays alone.
    bool letter_waits_ = false;
    /// The last key was an Esc that paused the game or resumed it.
    bool can_undo_escape_ = false;
};

} // namespace lexicade::curses
