#include "lexicade/games/vocab/screen.hpp"

#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/effects.hpp"
#include "lexicade/quiz/word_panel.hpp"

#include <cstdlib>

namespace lexicade::vocab {
namespace {

Counter missed_counter(Gauge missed, const Moment& moment) {
    return {"Missed", std::to_string(missed.value) + '/' + std::to_string(missed.limit), 12,
            Meter{"♥",
                  {missed.limit - missed.value, missed.limit},
                  Style::bad,
                  missed.limit,
                  layout::breaking_heart(moment)}};
}

/// "2 ahead of"
std::string lead_of(Pace pace) {
    if (pace.marks_ahead == 0)
        return "level with";
    return std::to_string(std::abs(pace.marks_ahead)) +
           (pace.marks_ahead > 0 ? " ahead of" : " behind");
}

Board test_board(const Visible& test, Milliseconds time) {
    auto board = quiz::word_board(test.word, "Type the whole answer. You have one try at each.");
    board.counters = {layout::marks_counter(test.marks),
                      {"Wrong", std::to_string(test.missed.value), 11},
                      layout::time_counter(time)};
    board.keys = {{{"Enter", "answer"}, {"flip or Tab", "pass"}, {"Esc", "pause"}, {"?", "help"}},
                  {{"Tab", "pass"}, {"Esc", "pause"}, {"?", "help"}}};
    return board;
}

} // namespace

Board board_of(const Visible& game, const Moment& moment) {
    if (game.is_test)
        return test_board(game, moment.time);
    constexpr int most_chances_drawn = 14;
    auto board = quiz::word_board(
        game.word, "Type a letter or the whole word, or flip, /help, /status or /quit.");
    board.counters = {
        layout::marks_counter(game.marks),
        layout::chances_counter(game.chances, most_chances_drawn, layout::draining_chance(moment)),
        missed_counter(game.missed, moment), layout::time_counter(moment.time)};
    board.keys = {
        {{"Enter", "guess"}, {"flip or Tab", "next word"}, {"Esc", "pause"}, {"?", "help"}},
        {{"Enter", "try"}, {"Tab", "flip"}, {"Esc", "pause"}, {"?", "help"}}};
    if (game.pace)
        board.narration.push_back({Passage::When::only_if_asked,
                                   "You are " + lead_of(*game.pace) + " the record's pace."});
    return board;
}

Panel panel_of(const Visible& game, const Canvas& canvas, const Moment& moment) {
    auto panel = quiz::word_panel(game.word, canvas, moment);
    if (const auto& pace = game.pace; pace && canvas.area.columns >= 70)
        panel.corner =
            "Record " + std::to_string(pace->record) + ", " + lead_of(*pace) + " its pace";
    else if (pace)
        panel.corner =
            (pace->marks_ahead < 0 ? "Pace " : "Pace +") + std::to_string(pace->marks_ahead);
    return panel;
}

Page help_page() {
    return {
        Text{"Type one letter, the whole word or just its missing letters, then Enter. Each entry "
             "uses a chance. A finished word earns a mark; the fifth miss ends the game."},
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
                     {"Ctrl-R", "hear the last word; /say does the same"},
                     {"/status", "marks, chances and time"},
                     {"/quit", "leave; your marks count"},
                 }},
        Text{"More marks win, then less time. Words you did not know come back in Learn."},
    };
}

Page test_help_page() {
    return {
        Text{"A test asks each word once, with no letters shown. Type the whole answer, then "
             "Enter. You have one try, and a right answer earns a mark."},
        Text{"Articles and accents count. Letter case and punctuation do not."},
        Glossary{"Also",
                 {
                     {"flip", "pass this word"},
                     {"/status", "marks and time"},
                     {"/quit", "leave; your marks count"},
                 }},
    };
}

} // namespace lexicade::vocab
