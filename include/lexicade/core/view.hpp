#pragma once

#include "lexicade/core/board.hpp"

namespace lexicade {

enum class Screen {
    opening,
    menu,
    submenu,
    field,
    introduction,
    playing,
    paused,
    help,
    name,
    result,
    report,
    farewell
};

/// On a final screen that has lines to share.
constexpr const char* copy_key = "c";

/// The line that asks to hear the board's word, and how the key for it is named.
constexpr const char* say_command = "/say";
constexpr const char* say_key = "^R";

/// What is true now: all that a front end may show.
struct View {
    Screen screen = Screen::farewell;
    std::string title;
    Page page;
    /// There from a game's start to its final screen. Only Screen::playing shows its word.
    std::optional<Board> board;
    int seconds = 0;
    std::optional<int> marks_to_beat;
    /// What the last line or key brought about.
    std::vector<Text> notices;
    /// The same in words, where the full screen shows it on the board.
    std::string narration;
    /// Why the player's progress is not saved, for as long as that is so.
    std::string unsaved_cause;
    /// What the next line answers, if it is not a move.
    std::string question;
    /// The single keys that answer the final screen's question.
    std::vector<KeyHint> answers;
    /// What the final screen's copy key puts on the clipboard, if anything.
    std::string share;
    /// The choice that a menu starts on.
    int first_choice = 0;
    /// How many menus lie beneath this one.
    int menu_depth = 0;
    /// What is typed narrows the choices, whose keys are for plain mode alone.
    bool narrows = false;
    /// The titles above its choices' cells, if the menu is a table.
    std::vector<std::string> columns;
    /// Tab completes what is typed.
    bool completes = false;
    /// The board has a word to say, and there is a voice to say it.
    bool can_speak = false;
    bool status_asked = false;
    /// How many the page has. The lines `/tab`, `/tab back` and `/tab N` choose among them.
    int tabs = 0;
    int chosen_tab = 0;
};

/// Whether the full screen waits for a whole line, and not for single keys.
bool takes_lines(const View& view);

/// Whether what is typed must not be echoed.
bool hides_entry(const View& view);

/// "Marks 7, Chances 5, Missed 1/5, Time 83s."
std::string status_sentence(const Board& board);

/// "Your progress is not saved: No space left on device"
std::string unsaved_sentence(const View& view);

/// The page's choices; none on a page that is only read.
Choices choices_on(const Page& page);

} // namespace lexicade
