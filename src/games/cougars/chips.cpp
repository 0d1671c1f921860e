#include "lexicade/games/cougars/chips.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/layout/line.hpp"

#include <algorithm>
#include <array>

namespace lexicade::cougars {
namespace {

struct ChipLook {
    Style style;
    bool capital;
    char before;
    char after;
};

// In the order of Status. No two differ by colour alone.
constexpr std::array<ChipLook, 6> chip_looks{{
    {Style::strong, true, ' ', ' '},
    {Style::sure_place, true, '[', ']'},
    {Style::sure_letter, true, ' ', ' '},
    {Style::faint, false, ' ', ' '},
    {Style::noted, true, '+', ' '},
    {Style::noted, false, '-', ' '},
}};

int pegs_landed(Result result, int frame) {
    return (result.cats + result.cougars + 1) * frame / (moving_frames + 1);
}

} // namespace

Line chip(const std::string& letter, Status status, int spare_columns) {
    const auto look = chip_looks.at(static_cast<std::size_t>(status));
    const auto text = look.capital ? to_upper(letter) : to_lower(letter);
    if (spare_columns < 2)
        return {{text, look.style}, layout::spaces(spare_columns)};
    if (look.style == Style::noted)
        return {{look.before + text, look.style}, layout::spaces(1)};
    return {{look.before + text + look.after, look.style}};
}

Line guess_chips(const Sheet& sheet, const ScoredGuess& guess, int spare_columns) {
    using layout::operator+;
    Line line;
    int place = 0;
    for (const auto& glyph : spell(guess.word)) {
        const auto letter = letter_code(glyph);
        // In capitals, so that the arrows do not take it for the letter's key.
        line = line +
               layout::clickable(chip(glyph.shown, sheet.status_of(letter, place++), spare_columns),
                                 to_upper(next_note(sheet, letter)));
    }
    return line;
}

std::string next_note(const Sheet& sheet, char32_t letter) {
    const auto status = sheet.status_of(letter);
    const char* sign = status == Status::open ? "-" : status == Status::noted_out ? "+" : "=";
    return sign + letter_with_code(letter);
}

Line pegs(Result result, bool spaced, int frame) {
    const int count = result.cats + result.cougars;
    if (count == 0)
        return {{frame < moving_frames / 2 ? "" : spaced ? "none" : "-", Style::faint}};
    const int landed = pegs_landed(result, frame);
    Line line;
    for (int peg = 0; peg < count && peg <= landed; ++peg) {
        line.push_back(layout::spaces(spaced && peg > 0 ? 1 : 0));
        line.push_back({peg == landed ? "·" : peg < result.cats ? "●" : "○", Style::strong});
    }
    return line;
}

Lines big_pegs(Result result, int frame) {
    Lines lines(2);
    for (int peg = 0; peg < std::min(result.cats + result.cougars, pegs_landed(result, frame));
         ++peg) {
        lines[0].push_back({peg < result.cats ? "▄██▄ " : "▄▀▀▄ ", Style::strong});
        lines[1].push_back({peg < result.cats ? "▀██▀ " : "▀▄▄▀ ", Style::strong});
    }
    return lines;
}

} // namespace lexicade::cougars
