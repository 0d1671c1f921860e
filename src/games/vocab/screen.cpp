#include "lexicade/games/vocab/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/layout/tiles.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

using namespace layout;

std::string place_of(const Visible& game) {
    return "Word " + std::to_string(game.word.value) + " of " + std::to_string(game.word.limit);
}

Lines tried_lines(std::vector<std::string> tried, int width) {
    if (tried.empty())
        return {};
    std::stable_partition(tried.begin(), tried.end(),
                          [](const std::string& entry) { return count_letters(entry) == 1; });
    return centred_paragraph({{"Tried ", Style::faint}, {join(tried, " "), Style::strong}}, width);
}

Panel draw(const Visible& game, const Canvas& canvas) {
    const auto area = canvas.area;
    const int width = area.columns;
    const int tile_rows =
        area.rows >= 17 ? big_tile_rows : std::min(area.rows - 8, small_tile_rows);
    const auto tiles = tile_lines(game.tiles, {width, tile_rows, area.unicode});
    const auto letters = count_of(game.letters, "letter");

    auto heading = place_of(game);
    Sections sections;
    add_gap(sections, area.unicode ? tile_rows - length_of(tiles) : 0);
    sections.push_back({tiles});
    if (area.rows >= 10) {
        sections.push_back({centred_paragraph({{letters, Style::faint}}, width)});
        add_gap(sections);
    } else {
        heading += ", " + letters;
    }
    add_steady(sections, {centred_paragraph({{game.clue}}, width), Need::useful, 2}, 2);
    add_steady(sections, {tried_lines(game.tried, width), Need::useful, 1}, 2);
    add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);
    Lines last_word;
    if (game.last_word)
        last_word = centred_paragraph(played_word_line(*game.last_word), width);
    // It gives way once the player has moved on to the new word.
    add_steady(sections, {last_word, game.tried.empty() ? Need::useful : Need::extra}, 2);
    return {heading, squeezed(std::move(sections), area)};
}

std::vector<Passage> narrate(const Visible& game) {
    using When = Passage::When;
    return {
        {When::on_arrival, "Type a letter or the whole word, or flip, /help, /status or /quit."},
        {When::on_arrival_or_change,
         place_of(game) + " has " + count_of(game.letters, "letter") + '.'},
        {When::always, pattern_of(game.tiles)},
        {When::always, game.clue},
        {When::always, game.tried.empty() ? "" : "You have tried " + join(game.tried, ", ") + '.'},
    };
}

Counter missed_counter(Gauge missed) {
    return {"Missed", std::to_string(missed.value) + '/' + std::to_string(missed.limit), 12,
            Meter{"♥", {missed.limit - missed.value, missed.limit}, Style::bad, missed.limit}};
}

} // namespace

Board board_of(Visible game, Milliseconds time) {
    constexpr int most_chances_drawn = 14;
    Board board{
        .counters = {marks_counter(game.marks), chances_counter(game.chances, most_chances_drawn),
                     missed_counter(game.missed), time_counter(time)},
        .keys =
            {{{"Enter", "guess"}, {"flip or Tab", "next word"}, {"Esc", "pause"}, {"?", "help"}},
             {{"Enter", "try"}, {"Tab", "flip"}, {"Esc", "pause"}, {"?", "help"}}},
        .tab_line = "/flip",
        .narration = narrate(game),
    };
    board.draw = [shown = std::move(game)](const Canvas& canvas) { return draw(shown, canvas); };
    return board;
}

Line played_word_line(const WordEvent& word) {
    Span label{"Won", Style::good};
    if (word.outcome == Outcome::missed)
        label = {"Missed", Style::bad};
    else if (word.outcome != Outcome::won)
        label = {word.outcome == Outcome::flipped ? "Flipped" : "Left", Style::advice};
    return {label,
            {' ' + to_upper(word.entry.word), Style::strong},
            {word.entry.clue.empty() ? "" : ": " + word.entry.clue, Style::faint}};
}

std::string tell_played_word(const WordEvent& word) {
    const auto& entry = word.entry;
    return (word.outcome == Outcome::flipped ? "Flipped. The word was " : "The word was ") +
           entry.word + (entry.clue.empty() ? "." : ": " + entry.clue);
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
        Text{"More marks win, then less time. Missed and flipped words come back in Review."},
    };
}

} // namespace lexicade::vocab
