#include "lexicade/games/cougars/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/layout/tiles.hpp"

namespace lexicade::cougars {
namespace {

using namespace layout;

Span slot_number(int number) {
    return {(number < 10 ? " " : "") + std::to_string(number) + "  ", Style::faint};
}

Line full_row(const ScoredGuess& guess, int letters) {
    constexpr int result_width = 19;
    std::string spaced;
    for (const auto letter : graphemes(guess.word))
        spaced += to_upper(letter) + ' ';
    const Line pips{{repeated("●", guess.result.cats()), Style::placed},
                    {repeated("○", guess.result.cougars()), Style::misplaced}};
    return Line{{spaced + "  ", Style::strong}} + padded(pips, letters + 2) +
           padded({{guess.result.text()}}, result_width) +
           Line{{std::to_string(guess.words_left) + " left", Style::faint}};
}

Line short_row(const ScoredGuess& guess) {
    return {{to_upper(guess.word), Style::strong},
            {' ' + std::to_string(guess.result.cats()) + "●", Style::placed},
            {' ' + std::to_string(guess.result.cougars()) + "○", Style::misplaced},
            {' ' + std::to_string(guess.words_left), Style::faint}};
}

/// A slot for every guess: in one column if the area allows, else in two.
Lines guess_lines(const Visible& game, Area area) {
    const int made = length_of(game.guesses);
    const int full_width = 3 * game.letters + 35;
    Lines rows;
    if (area.rows >= max_guesses && area.columns >= full_width) {
        for (int slot = 0; slot < max_guesses; ++slot)
            rows.push_back(
                clipped(Line{slot_number(slot + 1)} +
                            (slot < made ? full_row(game.guesses[slot], game.letters)
                                         : Line{{repeated("· ", game.letters), Style::faint}}),
                        area.columns));
        const int width = std::max(full_width, width_of(rows));
        return indented(rows, (area.columns - width) / 2);
    }

    const int width = std::min(area.columns / 2 - 1, game.letters + 15);
    for (int slot = 0; slot < max_guesses; ++slot) {
        const auto row = slot < made ? short_row(game.guesses[slot])
                                     : Line{{repeated("·", game.letters), Style::faint}};
        rows.push_back(padded(clipped(row, width), width));
    }
    const auto middle = rows.begin() + max_guesses / 2;
    return centred_as_block(side_by_side({rows.begin(), middle}, {middle, rows.end()}, 1),
                            area.columns);
}

Line guess_sentence(const ScoredGuess& guess) {
    return {{to_upper(guess.word), Style::strong},
            {": " + guess.result.text() + "; " + std::to_string(guess.words_left) + " left"}};
}

Lines alphabet_lines(const std::vector<NotedLetter>& alphabet, int width) {
    const bool spaced = 2 * length_of(alphabet) <= width;
    Line line;
    for (const auto& noted : alphabet) {
        if (spaced && !line.empty())
            line.push_back(spaces(1));
        if (noted.mark == NotedLetter::Mark::in)
            line.push_back({to_upper(noted.letter), Style::noted_in});
        else if (noted.mark == NotedLetter::Mark::out)
            line.push_back({"-", Style::faint});
        else
            line.push_back({noted.letter});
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

Panel draw(const Visible& game, const Canvas& canvas) {
    const auto area = canvas.area;
    const int width = area.columns;
    const int made = length_of(game.guesses);
    const auto guesses = guess_lines(game, {width, area.rows - 6});
    const bool roomy = area.rows >= 24;
    const int tile_rows =
        roomy ? big_tile_rows : std::min(area.rows - length_of(guesses) - 3, small_tile_rows);
    const bool abridged = length_of(guesses) < max_guesses;

    Sections sections{
        {tile_lines(std::vector<Tile>(game.letters), {width, tile_rows, area.unicode})}};
    add_gap(sections);
    const auto empty_slots = guesses.begin() + std::min(made, length_of(guesses));
    sections.push_back({{guesses.begin(), empty_slots}});
    sections.push_back({{empty_slots, guesses.end()}, Need::spacing});
    add_gap(sections);
    sections.push_back({alphabet_lines(game.alphabet, width), Need::useful});
    sections.push_back(
        {legend_lines(width), canvas.notices.size() > 1 ? Need::extra : Need::wanted});
    if (canvas.notices.empty() && abridged && made > 0)
        add_steady(sections,
                   {centred_paragraph(guess_sentence(game.guesses.back()), width), Need::extra}, 2);
    else
        add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);
    return {"Guess " + std::to_string(std::min(made + 1, max_guesses)) + " of " +
                std::to_string(max_guesses),
            squeezed(std::move(sections), area)};
}

std::string tell_notes(const std::vector<NotedLetter>& alphabet) {
    const auto noted_as = [&](NotedLetter::Mark mark) {
        std::vector<std::string> letters;
        for (const auto& noted : alphabet)
            if (noted.mark == mark)
                letters.push_back(to_upper(noted.letter));
        return letters.empty() ? "none" : join(letters, ", ");
    };
    return "Letters in: " + noted_as(NotedLetter::Mark::in) +
           ". Letters out: " + noted_as(NotedLetter::Mark::out) + '.';
}

std::vector<Passage> narrate(const Visible& game) {
    using When = Passage::When;
    std::vector<std::string> guesses;
    guesses.reserve(game.guesses.size());
    for (const auto& guess : game.guesses)
        guesses.push_back(tell_guess(guess));
    return {
        {When::on_arrival, "The secret has " + count_of(game.letters, "letter") + ", none twice."},
        {When::on_arrival, pattern_of(std::vector<Tile>(game.letters))},
        {When::on_arrival, "A cat is a right letter in the right place; a cougar is a right letter "
                           "in the wrong place."},
        {When::on_arrival, "Type a guess, or /hint, /giveup, /help, /status or /quit."},
        {When::on_arrival, join(guesses, "\n")},
        {When::on_change, tell_notes(game.alphabet)},
    };
}

} // namespace

Board board_of(Visible game, Milliseconds time) {
    const Gauge chances{max_guesses - length_of(game.guesses), max_guesses};
    Board board{
        .counters = {marks_counter(game.marks), chances_counter(chances, max_guesses),
                     time_counter(time)},
        .keys = {{{"Enter", "guess"},
                  {"+a -b", "note"},
                  {"/hint"},
                  {"/giveup"},
                  {"Esc", "pause"},
                  {"?", "help"}},
                 {{"Enter", "guess"}, {"/hint"}, {"Esc", "pause"}, {"?", "help"}}},
        .narration = narrate(game),
    };
    board.draw = [shown = std::move(game)](const Canvas& canvas) { return draw(shown, canvas); };
    return board;
}

std::string tell_guess(const ScoredGuess& guess) {
    const bool found = guess.result.cats() == count_letters(guess.word);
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
                     {"/hint", "the best next guess; the win then earns no marks"},
                     {"/giveup", "see the secret, and lose"},
                     {"/status", "where you stand"},
                     {"/quit", "leave; your run counts"},
                 }},
        Text{"A win earns 11 marks less its guesses. Wins in a row add up to a run."},
    };
}

} // namespace lexicade::cougars
