#include "lexicade/games/vocab/screen.hpp"

#include "lexicade/layout/bars.hpp"

namespace lexicade::vocab {
namespace {

Counter missed_counter(Gauge missed) {
    return {"Missed", std::to_string(missed.value) + '/' + std::to_string(missed.limit), 12,
            Meter{"♥", {missed.limit - missed.value, missed.limit}, Style::bad, missed.limit}};
}

} // namespace

Board board_of(Visible game, Milliseconds time) {
    constexpr int most_chances_drawn = 14;
    auto board = word_board(std::move(game.word),
                            "Type a letter or the whole word, or flip, /help, /status or /quit.");
    board.counters = {layout::marks_counter(game.marks),
                      layout::chances_counter(game.chances, most_chances_drawn),
                      missed_counter(game.missed), layout::time_counter(time)};
    board.keys = {
        {{"Enter", "guess"}, {"flip or Tab", "next word"}, {"Esc", "pause"}, {"?", "help"}},
        {{"Enter", "try"}, {"Tab", "flip"}, {"Esc", "pause"}, {"?", "help"}}};
    return board;
}

Page help_page() {
    return {
        Text{"Type one letter or the whole word, then Enter. Each entry uses a chance. A finished "
             "word earns a mark; the fifth miss ends the game."},
        Glossary{"If the word is BANANA, shown as _ A _ _ _ A, you have 9 chances",
                 {
                     {"n", "fills 2 blanks, and leaves 8 chances"},
                     {"t", "fills 0 blanks, and leaves 7 chances"},
                     {"a", "fills 1 blank, and leaves 6 chances"},
                     {"banana", "fills 1 blank, and earns the mark"},
                 }},
        Glossary{"At no cost",
                 {
                     {"flip", "the next word: no mark, no miss"},
                     {"/status", "marks, chances and time"},
                     {"/quit", "leave; your marks count"},
                 }},
        Text{"More marks win, then less time. Words you did not know come back in Learn."},
    };
}

} // namespace lexicade::vocab
