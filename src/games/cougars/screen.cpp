#include "lexicade/games/cougars/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/guess_rows.hpp"
#include "lexicade/games/cougars/keyboard.hpp"
#include "lexicade/games/cougars/narration.hpp"
#include "lexicade/layout/bars.hpp"

namespace lexicade::cougars {
namespace {

using namespace layout;

std::string first_advice(int length, bool has_room) {
    return "Guess " + count_of(length, "letter") + ", none twice." +
           (has_room ? " You learn how many are right, never which." : "");
}

/// What the last entry brought; else the clue; else whatever the board has had no room to say.
Section news_section(const Visible& game, const Canvas& canvas, bool has_whole_legend) {
    const int width = canvas.area.columns;
    const auto& sheet = game.sheet;
    if (!canvas.notices.empty())
        return {neutral_notices(canvas), Need::wanted, 1};
    if (!game.clue.empty())
        return {centred_paragraph({{game.clue, Style::strong}}, width), Need::wanted, 1};
    if (sheet.guesses.empty())
        return {centred_paragraph({{first_advice(sheet.length, has_whole_legend)}}, width)};
    if (!has_whole_legend)
        return {each_centred({marks_legend(sheet)}, width)};
    return {centred_paragraph({{tell_guess(sheet.guesses.back())}}, width)};
}

} // namespace

Panel panel_of(const Visible& game, const Canvas& canvas, const Moment& moment) {
    const auto area = canvas.area;
    const auto& sheet = game.sheet;
    const auto keys = keyboard(sheet, area);
    const bool has_whole_legend = keys.size() == 1;
    const auto rows =
        guess_rows(sheet, {canvas.typed, moment.frame},
                   {area.columns, area.rows - (has_whole_legend ? 4 : 3), area.unicode}, 2);
    Sections sections{{centred_as_block(rows, area.columns)}};
    add_gap(sections);
    sections.insert(sections.end(), keys.begin(), keys.end());
    add_gap(sections);
    add_steady(sections, news_section(game, canvas, has_whole_legend), 2);

    Panel panel{"Secret " + secret_pattern(sheet), squeezed(std::move(sections), area)};
    if (!has_whole_legend && !sheet.guesses.empty() && sheet.guesses.back().words_left)
        panel.corner = count_of(*sheet.guesses.back().words_left, "word") + " left";
    return panel;
}

Board board_of(const Visible& game, Milliseconds time) {
    auto narration =
        narrate(game.sheet, "Type a guess, or /clue, /hint, /giveup, /help, /status or /quit.");
    narration.insert(narration.end() - 1, {Passage::When::on_arrival, game.clue});
    const Gauge chances{max_guesses - length_of(game.sheet.guesses), max_guesses};
    return {
        .counters = {marks_counter(game.marks), chances_counter(chances, max_guesses, ""),
                     time_counter(time)},
        .keys = {{{"Enter", "guess"},
                  {"←↓→ Space", "note"},
                  {"/clue"},
                  {"/hint"},
                  {"/giveup"},
                  {"Esc", "pause"},
                  {"?", "help"}},
                 {{"/clue"}, {"/giveup"}, {"Esc", "pause"}, {"?", "help"}}},
        .targets = key_notes(game.sheet),
        .narration = std::move(narration),
    };
}

std::string secret_pattern(const Sheet& sheet) {
    std::vector<std::string> places;
    for (const auto& tile : secret_tiles(sheet))
        places.push_back(tile.kind == Tile::Kind::given ? tile.text + '?' : to_upper(tile.text));
    return join(places, " ");
}

Lines neutral_notices(const Canvas& canvas) {
    auto lines = canvas.notices;
    for (auto& line : lines)
        for (auto& span : line)
            span.style = span.style == Style::advice ? Style::strong : span.style;
    return lines;
}

Page help_page() {
    return {
        Text{"Find the secret word in ten guesses. It has no letter twice. A cat is a right letter "
             "in the right place; a cougar is a right letter in the wrong place."},
        Glossary{"If the secret is CAKE",
                 {
                     {"ACRE", "1 cat, 2 cougars: E is in place; A and C are not"},
                     {"EEEE", "1 cat, 0 cougars: the secret's E counts only once"},
                 }},
        Glossary{"Also",
                 {
                     {"←↓→ Space", "note a letter as out, then in; a click does too"},
                     {"+ab -xy =c", "note letters as in, out or unsure; +a2 pins A second"},
                     {"/assist", "hide or show what your guesses prove, and the words left"},
                     {"/clue", "the secret's meaning; the win then earns half"},
                     {"/hint", "the best next guess; the win then earns no marks"},
                     {"/giveup", "see the secret, and lose"},
                     {"/quit", "leave; your run counts"},
                 }},
        Text{"A win earns 11 marks less its guesses. Wins in a row add up to a run. Plurals, past "
             "forms and regional spellings are never secrets, nor among the words left."},
    };
}

} // namespace lexicade::cougars
