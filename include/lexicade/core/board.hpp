#pragma once

#include "lexicade/core/page.hpp"

#include <optional>

// A game in play, in terms that every game shares and that either front end can show.
namespace lexicade {

struct Gauge {
    int value;
    int limit;
};

/// A gauge as it is drawn: a row of symbols, of which the first few are lit.
struct Meter {
    std::string symbol;
    Gauge cells;
    Style style;
    /// The columns kept for it, so that the counters beside it never move.
    int room;
    /// What stands for a moment in the cell that has just gone out.
    std::string going;
};

/// One item of the status bar, such as "Marks 7".
struct Counter {
    std::string label;
    std::string value;
    /// The columns kept for the label and the value.
    int room;
    std::optional<Meter> meter;
    /// A value that changes every second is left unstyled, which keeps a tick to a few bytes.
    bool ticks = false;
    /// It says nothing of the whole game, so a result leaves it out.
    bool only_in_play = false;
};

struct KeyHint {
    std::string key;
    std::string action;
};

struct KeyHints {
    std::vector<KeyHint> full;
    /// For a window too narrow for the full ones. If it is empty, they are only set closer.
    std::vector<KeyHint> brief;
};

/// What a game is given to draw its word panel with.
struct Canvas {
    Area area;
    /// What the last entry brought about, already laid out.
    Lines notices;
    /// The entry on the input line, which has not been submitted yet.
    std::string typed;
};

struct Panel {
    /// "Word 10 of 20"
    std::string heading;
    Lines lines;
    /// For the top right corner, in place of the record.
    std::string corner;
    /// In place of the game's.
    std::string title;
};

/// One or more lines of what plain mode says about the board.
struct Passage {
    /// Every passage is told when the player asks for the status.
    enum class When { always, on_arrival, on_arrival_or_change, on_change, only_if_asked };

    When when;
    std::string text;
};

/// Keys that have no character, to which a board may give a meaning.
enum class BoardKey { tab, previous, next };

struct Board {
    std::vector<Counter> counters;
    KeyHints keys;
    /// The line that each of these keys stands for.
    std::vector<std::pair<BoardKey, std::string>> key_lines;
    /// Each character acts at once, with no Enter, and Esc leaves.
    bool takes_single_keys = false;
    /// A pause changes the word, so what was half typed is of no use after it.
    bool pause_drops_entry = false;
    /// The entry is a secret from someone else at the keyboard, and is never echoed.
    bool hides_entry = false;
    /// The lines that a click on the panel can stand for, if the arrows are to reach them too.
    std::vector<std::string> targets;
    /// What the prompt asks for, if it is not an ordinary entry.
    std::string question;
    std::vector<Passage> narration;
    /// What the player hears on asking for it.
    std::optional<ListedWord> word_to_say;
};

} // namespace lexicade
