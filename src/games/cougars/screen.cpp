#include "lexicade/games/cougars/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/layout/tiles.hpp"

namespace lexicade::cougars {
namespace {

using namespace layout;

/// A letter that is in is set off as well as coloured, and a dead one is small as well as dim.
Span marked_letter(const std::string& letter, Mark mark) {
    if (mark == Mark::out)
        return {to_lower(letter), Style::faint};
    return {to_upper(letter), mark == Mark::in ? Style::noted_in : Style::strong};
}

/// A span for each letter of a row: a guess, the entry being typed, or dots.
Line row_letters(const Visible& game, int row, std::string_view typed) {
    Line letters;
    if (row < length_of(game.guesses)) {
        for (const auto& glyph : spell(game.guesses[row].word))
            letters.push_back(marked_letter(glyph.shown, game.notes.of(letter_code(glyph))));
        return letters;
    }
    for (const auto& tile :
         with_typed(std::vector<Tile>(game.letters), row == length_of(game.guesses) ? typed : ""))
        letters.push_back(tile.typed.empty() ? Span{"·", Style::faint}
                                             : Span{to_upper(tile.typed), Style::typed});
    return letters;
}

Line long_result(const Visible& game, int row) {
    constexpr int result_width = 19;
    constexpr int left_width = 15;
    if (row >= length_of(game.guesses))
        return padded({}, game.letters + 2 + result_width + left_width);
    const auto& guess = game.guesses[row];
    return padded(pips_of(guess.result), game.letters + 2) +
           padded({{guess.result.text()}}, result_width) +
           padded({{count_of(guess.words_left, "word") + " left", Style::faint}}, left_width);
}

Line short_result(const ScoredGuess& guess) {
    return {{' ' + std::to_string(guess.result.cats) + "●", Style::placed},
            {' ' + std::to_string(guess.result.cougars) + "○", Style::misplaced}};
}

/// The letters are in the middle of the screen, beneath the secret, if the results still fit.
Lines beneath_secret(const Lines& rows, int letters_width, int width) {
    return indented(rows, std::min((width - letters_width) / 2, width - width_of(rows)));
}

Lines rows_of_tiles(const Visible& game, const Canvas& canvas) {
    Lines lines;
    int letters_width = 0;
    for (int row = 0; row < max_guesses; ++row) {
        const auto boxes =
            boxed_letters(row_letters(game, row, canvas.typed),
                          row <= length_of(game.guesses) ? Style::frame : Style::faint);
        letters_width = width_of(boxes);
        lines += side_by_side(boxes, {{}, long_result(game, row)}, 3);
    }
    return beneath_secret(lines, letters_width, canvas.area.columns);
}

Lines rows_of_letters(const Visible& game, const Canvas& canvas) {
    Lines lines;
    for (int row = 0; row < max_guesses; ++row) {
        Line line;
        for (const auto& letter : row_letters(game, row, canvas.typed))
            line = line + Line{letter, spaces(1)};
        lines.push_back(line + Line{spaces(2)} + long_result(game, row));
    }
    return beneath_secret(lines, 2 * game.letters - 1, canvas.area.columns);
}

Lines two_columns(const Visible& game, const Canvas& canvas) {
    const int width = std::min(canvas.area.columns / 2 - 1, game.letters + 15);
    Lines rows;
    for (int row = 0; row < max_guesses; ++row) {
        auto line = row_letters(game, row, canvas.typed);
        if (row < length_of(game.guesses))
            line = line + short_result(game.guesses[row]);
        rows.push_back(padded(clipped(line, width), width));
    }
    const auto middle = rows.begin() + max_guesses / 2;
    return centred_as_block(side_by_side({rows.begin(), middle}, {middle, rows.end()}, 1),
                            canvas.area.columns);
}

/// A row for every guess, in the roomiest form that fits.
Lines guess_lines(const Visible& game, const Canvas& canvas) {
    const auto area = canvas.area;
    // The widths allow for letters of two columns.
    if (area.rows >= max_guesses * text_tile_rows + 9 && area.columns >= 7 * game.letters + 39)
        return rows_of_tiles(game, canvas);
    if (area.rows >= max_guesses + 6 && area.columns >= 4 * game.letters + 38)
        return rows_of_letters(game, canvas);
    return two_columns(game, canvas);
}

std::vector<Tile> secret_tiles(const Visible& game) {
    std::vector<Tile> tiles(game.letters);
    for (const auto& [place, letter] : game.notes.pins)
        tiles[place] = {Tile::Kind::found, letter_with_code(letter)};
    return tiles;
}

Lines alphabet_lines(const LetterMarks& notes, int width) {
    const bool spaced = 2 * length_of(notes.letters) <= width;
    Line line;
    for (const auto& [code, mark] : notes.letters) {
        if (spaced && !line.empty())
            line.push_back(spaces(1));
        const auto letter = letter_with_code(code);
        if (mark == Mark::unsure)
            line.push_back({letter});
        else
            line.push_back(mark == Mark::in ? marked_letter(letter, mark)
                                            : Span{"-", Style::faint});
    }
    return first_rows(centred_paragraph(line, width), 2, width);
}

Lines legend_lines(int width) {
    const auto legend = [](const char* cat, const char* cougar) {
        return Line{{"● cat", Style::placed},
                    {cat, Style::faint},
                    {"○ cougar", Style::misplaced},
                    {cougar, Style::faint}};
    };
    const auto full = legend(": right letter, right place   ", ": right letter, wrong place");
    return centred_paragraph(width_of(full) <= width ? full : legend(": in place  ", ": misplaced"),
                             width);
}

/// What the last entry brought; else the clue; else the last result, if its row had no room for it.
Section news_section(const Visible& game, const Canvas& canvas, bool rows_are_abridged) {
    const int width = canvas.area.columns;
    if (!canvas.notices.empty())
        return {canvas.notices, Need::wanted, 1};
    if (!game.clue.empty())
        return {centred_paragraph({{game.clue, Style::advice}}, width), Need::extra};
    if (!rows_are_abridged || game.guesses.empty())
        return {};
    const auto& guess = game.guesses.back();
    return {centred_paragraph({{to_upper(guess.word), Style::strong},
                               {": " + guess.result.text() + "; " +
                                count_of(guess.words_left, "word") + " left"}},
                              width),
            Need::extra};
}

std::string tell_notes(const Visible& game) {
    const auto noted_as = [&](Mark wanted) {
        std::vector<std::string> letters;
        for (const auto& [letter, mark] : game.notes.letters)
            if (mark == wanted)
                letters.push_back(to_upper(letter_with_code(letter)));
        return letters.empty() ? "none" : join(letters, ", ");
    };
    return "Letters in: " + noted_as(Mark::in) + ". Letters out: " + noted_as(Mark::out) + '.';
}

std::vector<Passage> narrate(const Visible& game) {
    using When = Passage::When;
    std::vector<std::string> guesses;
    guesses.reserve(game.guesses.size());
    for (const auto& guess : game.guesses)
        guesses.push_back(tell_guess(guess));
    return {
        {When::on_arrival, "The secret has " + count_of(game.letters, "letter") + ", none twice."},
        {When::on_arrival_or_change, pattern_of(secret_tiles(game))},
        {When::only_if_asked, pattern_in_words(secret_tiles(game))},
        {When::on_arrival, "A cat is a right letter in the right place; a cougar is a right letter "
                           "in the wrong place."},
        {When::on_arrival, "Type a guess, or /clue, /hint, /giveup, /help, /status or /quit."},
        {When::on_arrival, join(guesses, "\n")},
        {When::on_arrival, game.clue},
        {When::on_change, tell_notes(game)},
    };
}

} // namespace

Panel panel_of(const Visible& game, const Canvas& canvas) {
    const auto area = canvas.area;
    const int width = area.columns;
    const auto guesses = guess_lines(game, canvas);
    const int spare_rows = area.rows - length_of(guesses);
    const int tile_rows =
        spare_rows >= 11 ? spare_rows - 6 : std::min(spare_rows - 3, text_tile_rows);

    Sections sections{{tile_lines(secret_tiles(game), {}, {width, tile_rows, area.unicode})}};
    add_gap(sections);
    sections.push_back({guesses});
    add_gap(sections);
    sections.push_back({alphabet_lines(game.notes, width), Need::useful});
    sections.push_back(
        {legend_lines(width), canvas.notices.size() > 1 ? Need::extra : Need::wanted});
    add_steady(sections, news_section(game, canvas, length_of(guesses) < max_guesses), 2);
    return {count_of(game.letters, "letter"), squeezed(std::move(sections), area)};
}

Board board_of(const Visible& game, Milliseconds time) {
    return {
        .counters = {marks_counter(game.marks),
                     {"Chances", std::to_string(max_guesses - length_of(game.guesses)), 12},
                     time_counter(time)},
        .keys = {{{"Enter", "guess"},
                  {"+a -b", "note"},
                  {"/clue"},
                  {"/hint"},
                  {"/giveup"},
                  {"Esc", "pause"},
                  {"?", "help"}},
                 {{"Enter", "guess"}, {"/clue"}, {"Esc", "pause"}, {"?", "help"}}},
        .narration = narrate(game),
    };
}

Line pips_of(Result result) {
    return {{repeated("●", result.cats), Style::placed},
            {repeated("○", result.cougars), Style::misplaced}};
}

std::string tell_guess(const ScoredGuess& guess) {
    const bool found = guess.result.cats == count_letters(guess.word);
    return to_upper(guess.word) + ": " + guess.result.text() + '.' +
           (found ? "" : " That leaves " + count_of(guess.words_left, "word") + '.');
}

Page help_page() {
    return {
        Text{"Find the secret word in ten guesses. It has no letter twice. A cat is a right letter "
             "in the right place; a cougar is a right letter in the wrong place."},
        Glossary{"If the secret is CAKE",
                 {
                     {"ACRE", "1 cat, 2 cougars: E is in place; A and C are not"},
                     {"EEEE", "1 cat, 0 cougars: the secret's E counts only once"},
                     {"MOTH", "0 cats, 0 cougars: all four are struck out"},
                 }},
        Glossary{"Also",
                 {
                     {"+ab -xy =c", "note letters as in, out, or unsure again"},
                     {"+a2", "pin A in the secret's second place"},
                     {"/clue", "the secret's meaning; the win then earns half"},
                     {"/hint", "the best next guess; the win then earns no marks"},
                     {"/giveup", "see the secret, and lose"},
                     {"/quit", "leave; your run counts"},
                 }},
        Text{"A win earns 11 marks less its guesses. Wins in a row add up to a run."},
    };
}

} // namespace lexicade::cougars
