#include "lexicade/layout/deduction_layout.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

namespace lexicade::layout {
namespace {

Span slot_number(int number) {
    return {(number < 10 ? " " : "") + std::to_string(number) + "  ", Style::faint};
}

Line full_row(const ScoredGuess& guess, int letters) {
    constexpr int result_width = 19;
    std::string spaced;
    for (const auto letter : graphemes(guess.word))
        spaced += to_upper(letter) + ' ';
    const Line pips{{repeated("●", guess.cats), Style::cat},
                    {repeated("○", guess.cougars), Style::cougar}};
    return Line{{spaced + "  ", Style::strong}} + padded(pips, letters + 2) +
           padded({{guess.result}}, result_width) +
           Line{{std::to_string(guess.words_left) + " left", Style::faint}};
}

Line short_row(const ScoredGuess& guess) {
    return {{to_upper(guess.word), Style::strong},
            {' ' + std::to_string(guess.cats) + "●", Style::cat},
            {' ' + std::to_string(guess.cougars) + "○", Style::cougar},
            {' ' + std::to_string(guess.words_left), Style::faint}};
}

} // namespace

Lines guess_lines(const Board& board, const Deduction& deduction, Area area) {
    const int slots = board.chances.limit;
    const int made = length_of(deduction.guesses);
    const int full_width = 3 * board.letters + 35;
    Lines rows;
    if (area.rows >= slots && area.columns >= full_width) {
        for (int slot = 0; slot < slots; ++slot)
            rows.push_back(
                clipped(Line{slot_number(slot + 1)} +
                            (slot < made ? full_row(deduction.guesses[slot], board.letters)
                                         : Line{{repeated("· ", board.letters), Style::faint}}),
                        area.columns));
        const int width = std::max(full_width, width_of(rows));
        return indented(rows, (area.columns - width) / 2);
    }

    const int width = std::min(area.columns / 2 - 1, board.letters + 15);
    for (int slot = 0; slot < slots; ++slot) {
        const auto row = slot < made ? short_row(deduction.guesses[slot])
                                     : Line{{repeated("·", board.letters), Style::faint}};
        rows.push_back(padded(clipped(row, width), width));
    }
    const auto middle = rows.begin() + slots / 2;
    return centred_as_block(side_by_side({rows.begin(), middle}, {middle, rows.end()}, 1),
                            area.columns);
}

Line guess_sentence(const ScoredGuess& guess) {
    return {{to_upper(guess.word), Style::strong},
            {": " + guess.result + "; " + std::to_string(guess.words_left) + " left"}};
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
        return Line{{"● cat", Style::cat},
                    {cat, Style::faint},
                    {"○ cougar", Style::cougar},
                    {cougar, Style::faint}};
    };
    const auto full = legend(": right letter, right place   ", ": right letter, wrong place");
    return centred_paragraph(width_of(full) <= width ? full : legend(": in place  ", ": misplaced"),
                             width);
}

} // namespace lexicade::layout
