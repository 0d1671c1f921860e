#include "lexicade/games/cougars/duel/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/chips.hpp"
#include "lexicade/games/cougars/guess_rows.hpp"
#include "lexicade/games/cougars/keyboard.hpp"
#include "lexicade/games/cougars/narration.hpp"
#include "lexicade/games/cougars/screen.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/tiles.hpp"
#include "lexicade/quiz/typing.hpp"

namespace lexicade::cougars::duel {
namespace {

using namespace layout;

bool has_machine(const Visible& duel) {
    return duel.opponent->plays_as.has_value();
}

int rounds_played(const Visible& duel) {
    return length_of(duel.sides[1].sheet.guesses);
}

Line remark_line(const Visible& duel) {
    return {{'"' + remark_of(*duel.opponent, duel.mood, rounds_played(duel)) + '"'}};
}

Lines face_lines(const Visible& duel) {
    return {{{std::string(duel.opponent->ears), Style::title}},
            {{face_of(*duel.opponent, duel.mood), Style::title}}};
}

std::string request_for_secret(const Visible& duel) {
    const auto word =
        "a word of " + count_of(duel.sides[0].sheet.length, "letter") + ", none twice";
    if (has_machine(duel))
        return "Choose your secret: " + word + ". The " + std::string(duel.opponent->id) +
               " will not see it.";
    return duel.sides.at(duel.mover).name + ", choose your secret: " + word + ". " +
           duel.sides.at(1 - duel.mover).name + ", look away.";
}

Panel secret_panel(const Visible& duel, const Canvas& canvas) {
    const auto area = canvas.area;
    const int length = duel.sides[0].sheet.length;
    auto tiles = quiz::typed_on({std::vector<Tile>(length), length}, canvas.typed);
    Sections sections;
    if (has_machine(duel))
        sections.push_back(
            {centred_as_block(side_by_side(face_lines(duel), {{}, remark_line(duel)}, 2),
                              area.columns),
             Need::useful});
    else
        for (auto& tile : tiles)
            tile.typed = tile.typed.empty() ? "" : "●";
    add_gap(sections);
    sections.push_back({tile_lines(tiles, {}, {area.columns, area.rows - 5, area.unicode})});
    add_gap(sections);
    sections.push_back(
        {centred_paragraph({{request_for_secret(duel)}}, area.columns), Need::extra});
    add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);
    return {"Your secret", squeezed(std::move(sections), area)};
}

Lines side_heading(const Visible& duel, int side) {
    const auto& [name, sheet] = duel.sides.at(side);
    if (side == 1 && has_machine(duel))
        return side_by_side(
            face_lines(duel),
            {{{name, Style::title}, {"  your secret: " + duel.shown_secret, Style::faint}},
             remark_line(duel)},
            2);
    const bool moves = side == duel.mover && !has_machine(duel);
    const auto& other = duel.sides.at(1 - side).name;
    return {{{moves ? "► " + name : name, side == duel.mover ? Style::title : Style::faint}},
            {{other + "'s secret " + secret_pattern(sheet), Style::faint}}};
}

Activity activity_of(const Visible& duel, int side, const Canvas& canvas, const Moment& moment) {
    const bool has_just_guessed = has_machine(duel) || side != duel.mover;
    return {side == duel.mover ? std::optional(canvas.typed) : std::nullopt,
            has_just_guessed ? moment.frame : moving_frames};
}

/// Empty if there is no room for them.
Lines both_boards(const Visible& duel, const Canvas& canvas, const Moment& moment, int rows) {
    const Area half{canvas.area.columns / 2 - 1, rows - 2, canvas.area.unicode};
    std::array<Lines, 2> boards;
    for (const int side : {0, 1}) {
        auto grid =
            guess_rows(duel.sides.at(side).sheet, activity_of(duel, side, canvas, moment), half, 1);
        if (grid.empty())
            return {};
        const int margin = (half.columns - width_of(grid)) / 2;
        auto& board = boards.at(side) = indented(side_heading(duel, side), 1);
        if (length_of(grid) < half.rows)
            board.emplace_back();
        for (auto& line : grid)
            board.push_back(side == duel.mover ? line : clickable(std::move(line), ""));
        for (auto& line : board)
            line = padded(clipped(Line{spaces(margin)} + line, half.columns), half.columns);
    }
    return side_by_side(boards[0], boards[1], 2);
}

/// For a small window: who the other side is, and its last guess.
Line other_side_line(const Visible& duel, int frame) {
    const auto& [name, sheet] = duel.sides.at(1 - duel.mover);
    Line line{
        {has_machine(duel) ? face_of(*duel.opponent, duel.mood) + ' ' + name : name, Style::title}};
    if (sheet.guesses.empty())
        return line;
    return line + Line{{" tried ", Style::faint}, {to_upper(sheet.guesses.back().word) + ' '}} +
           pegs(sheet.guesses.back().turn.result, false, frame);
}

} // namespace

Panel panel_of(const Visible& duel, const Canvas& canvas, const Moment& moment) {
    if (duel.chooses_secret)
        return secret_panel(duel, canvas);
    const auto area = canvas.area;
    const auto& [name, sheet] = duel.sides.at(duel.mover);
    const auto keys = keyboard(sheet, area);
    const bool has_whole_legend = keys.size() == 1;

    Sections sections{{both_boards(duel, canvas, moment, area.rows - (has_whole_legend ? 4 : 3))}};
    auto heading = duel.sides[0].name + " against " + duel.sides[1].name;
    auto news = neutral_notices(canvas);
    if (sections.front().lines.empty()) {
        const auto grid = guess_rows(sheet, activity_of(duel, duel.mover, canvas, moment),
                                     {area.columns, area.rows - 3, area.unicode}, 2);
        sections = {{{other_side_line(duel, moment.frame)}},
                    {centred_as_block(grid, area.columns)}};
        heading = (has_machine(duel) ? "" : name + ": ") + "Secret " + secret_pattern(sheet);
        if (news.empty() && has_machine(duel) && !sheet.guesses.empty())
            news = each_centred({remark_line(duel)}, area.columns);
    }
    if (news.empty() && !has_machine(duel))
        news = each_centred({{{name + " to guess.", Style::strong}}}, area.columns);
    add_gap(sections);
    sections.insert(sections.end(), keys.begin(), keys.end());
    add_steady(sections, {news, Need::wanted, 1}, 1);
    return {heading, squeezed(std::move(sections), area)};
}

Board board_of(const Visible& duel, Milliseconds time) {
    using When = Passage::When;
    const auto& [name, sheet] = duel.sides.at(duel.mover);
    const auto counter = [](const char* label, int value) {
        return Counter{
            .label = label, .value = std::to_string(value), .room = 12, .only_in_play = true};
    };
    Board board{.counters = {counter("Round", std::min(rounds_played(duel) + 1, max_guesses)),
                             counter("Chances", max_guesses - length_of(sheet.guesses)),
                             time_counter(time)}};
    if (duel.chooses_secret) {
        board.keys = {{{"Enter", "choose it"}, {"Esc", "pause"}, {"?", "help"}}};
        board.hides_entry = !has_machine(duel);
        board.question = "Your secret";
        board.narration = {{When::on_arrival_or_change, request_for_secret(duel)}};
        return board;
    }
    board.keys = {
        {{"Enter", "guess"}, {"←↓→ Space", "note"}, {"/giveup"}, {"Esc", "pause"}, {"?", "help"}},
        {{"Enter", "guess"}, {"Esc", "pause"}, {"?", "help"}}};
    board.targets = key_notes(sheet);
    board.narration = narrate(sheet, "Type a guess, or /giveup, /help, /status or /quit.");
    // The board has been in view since the secrets were asked for, so this is their arrival.
    for (auto& passage : board.narration)
        if (passage.when == When::on_arrival && sheet.guesses.empty())
            passage.when = When::on_arrival_or_change;
    board.narration.insert(board.narration.begin(),
                           {When::always, has_machine(duel) ? "" : name + " to guess."});
    for (const auto& guess : duel.sides.at(1 - duel.mover).sheet.guesses)
        board.narration.push_back({When::only_if_asked, duel.sides.at(1 - duel.mover).name +
                                                            " tried " + tell_guess(guess)});
    return board;
}

Drawing final_boards(const std::array<Side, 2>& sides) {
    Drawing drawing;
    for (const int spare_columns : {2, 1, 0}) {
        std::array<Lines, 2> boards;
        for (const int side : {0, 1}) {
            const auto& [name, sheet] = sides.at(side);
            boards.at(side) = {{{name, Style::title}}};
            for (const auto& guess : sheet.guesses)
                boards.at(side).push_back(clickable(guess_chips(sheet, guess, spare_columns), "") +
                                          Line{spaces(1)} +
                                          padded(pegs(guess.turn.result, false), sheet.length));
        }
        drawing.forms.push_back(side_by_side(boards[0], boards[1], 2 + 3 * spare_columns));
    }
    return drawing;
}

Page help_page() {
    return {
        Text{
            "Each side chooses a secret: a real word with no letter twice. Then you guess in turn. "
            "A cat is a right letter in the right place; a cougar is a right letter in the wrong "
            "place."},
        Text{"The first to find the other's secret wins. If both find it in one round, or neither "
             "does in ten, it is a draw. An animal never sees your secret, and its own is never a "
             "plural, a past form or a regional spelling."},
        Glossary{"Also",
                 {
                     {"←↓→ Space", "note a letter as out, then in; a click does too"},
                     {"+ab -xy =c", "note letters as in, out, or unsure again"},
                     {"/assist", "hide or show what the guesses prove"},
                     {"/giveup", "see the secrets, and lose"},
                     {"/quit", "leave; once you have guessed, that is a loss"},
                 }},
    };
}

} // namespace lexicade::cougars::duel
