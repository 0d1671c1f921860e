#include "lexicade/games/cougars/keyboard.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/games/cougars/chips.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

using namespace layout;

/// An alphabet of thousands is cut down to the letters that have been guessed.
Letters key_letters(const Sheet& sheet) {
    constexpr std::size_t most_keys = 40;
    if (sheet.alphabet.size() <= most_keys)
        return sheet.alphabet;
    Letters letters;
    for (const auto& turn : sheet.turns())
        for (const char32_t letter : turn.guess)
            if (letters.find(letter) == Letters::npos)
                letters += letter;
    return letters.substr(0, most_keys);
}

bool has_tried(const Sheet& sheet, char32_t letter) {
    return std::ranges::any_of(sheet.guesses, [&](const ScoredGuess& guess) {
        return guess.turn.guess.find(letter) != Letters::npos;
    });
}

Line key_row(const Sheet& sheet, const Letters& letters, int spare_columns) {
    Line line;
    for (const char32_t letter : letters) {
        const auto status = sheet.status_of(letter);
        auto key = chip(letter_with_code(letter), status, spare_columns);
        if (status == Status::open)
            key.front().style = has_tried(sheet, letter) ? Style::normal : Style::key;
        line = line + clickable(key, next_note(sheet, letter));
    }
    return line;
}

Lines key_rows(const Sheet& sheet) {
    const auto letters = key_letters(sheet);
    if (letters == U"abcdefghijklmnopqrstuvwxyz")
        return {key_row(sheet, U"qwertyuiop", 2), Line{spaces(1)} + key_row(sheet, U"asdfghjkl", 2),
                Line{spaces(3)} + key_row(sheet, U"zxcvbnm", 2)};
    const auto across = (letters.size() + 2) / 3;
    Lines rows(3);
    for (std::size_t row = 0; row * across < letters.size(); ++row)
        rows[row] = key_row(sheet, letters.substr(row * across, across), 2);
    return rows;
}

Line pegs_legend() {
    return {{"● cat", Style::strong},
            {": right place  ", Style::faint},
            {"○ cougar", Style::strong},
            {": elsewhere", Style::faint}};
}

/// The samples are words, since a letter would be taken for a fact about this secret.
Line notes_legend() {
    return Line{{"Your notes: ", Style::faint}} + chip("in", Status::noted_in, 2) +
           chip("out", Status::noted_out, 2) + Line{{"  UNTRIED", Style::key}};
}

} // namespace

std::vector<std::string> key_notes(const Sheet& sheet) {
    std::vector<std::string> notes;
    for (const char32_t letter : key_letters(sheet))
        notes.push_back(next_note(sheet, letter));
    return notes;
}

Sections keyboard(const Sheet& sheet, Area area) {
    constexpr int rows_for_three = 9;
    const int width = area.columns;
    const Lines legend{pegs_legend(), marks_legend(sheet), sheet.proof ? notes_legend() : Line{}};
    const auto full = side_by_side(key_rows(sheet), legend, 4);
    if (area.rows >= rows_for_three && width_of(full) <= width)
        return {{centred_as_block(full, width), Need::useful}};
    const auto letters = key_letters(sheet);
    auto row = key_row(sheet, letters, 1);
    if (width_of(row) > width)
        row = clipped(key_row(sheet, letters, 0), width);
    return {{each_centred({row}, width), Need::useful},
            {each_centred({pegs_legend()}, width), Need::extra}};
}

Line marks_legend(const Sheet& sheet) {
    if (!sheet.proof)
        return notes_legend();
    return Line{{"Proved by guesses: ", Style::faint}} + chip("placed", Status::placed, 2) +
           Line{spaces(1)} + chip("in", Status::in, 2) + chip("out", Status::out, 2);
}

} // namespace lexicade::cougars
