#include "lexicade/games/cougars/guess_rows.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/games/cougars/chips.hpp"
#include "lexicade/layout/font.hpp"
#include "lexicade/layout/tiles.hpp"
#include "lexicade/quiz/typing.hpp"

#include <algorithm>
#include <array>

namespace lexicade::cougars {
namespace {

using namespace layout;

/// "0 cats, 2 cougars", " 2 cougars" and "1042 words left"
constexpr int result_in_words = 17;
constexpr int cougars_in_words = 10;
constexpr int count_in_words = 15;

struct RowForm {
    /// With one, the letters are chips and have no boxes.
    int rows;
    TileNeeds needs;
    /// For each chip.
    int spare_columns;
    int letters_width;
    int gap;
    int result_width;
};

std::vector<Face> typed_faces(int length, const std::string& typed) {
    const Question blank{std::vector<Tile>(length), length};
    return faces_of(quiz::typed_on(blank, is_note(typed) ? "" : typed), {});
}

/// Spaced pegs, or "209 left" beneath them.
int roomy_result(int length) {
    return std::max(2 * length - 1, 8);
}

std::optional<RowForm> form_for(const Sheet& sheet, Area row) {
    TileNeeds needs{sheet.length, 1, sheet.alphabet.back() <= 'z'};
    for (const char32_t letter : sheet.alphabet)
        needs.widest_letter =
            std::max(needs.widest_letter, display_width(letter_with_code(letter)));
    const auto with_letters = [&](int spare_columns, int width) {
        const int room = row.columns - width;
        const int gap = room >= result_in_words + 2 ? 2 : 1;
        return RowForm{row.rows, needs, spare_columns, width, gap, room - gap};
    };
    if (row.rows == 1) {
        constexpr int result_in_digits = 4;
        int spare = 2;
        while (spare > 0 &&
               sheet.length * (needs.widest_letter + spare) + result_in_digits + 1 > row.columns)
            --spare;
        return with_letters(spare, sheet.length * (needs.widest_letter + spare));
    }
    const auto rooms_for_result =
        row.rows > text_tile_rows
            ? std::vector{std::max(sheet.length * big_peg_columns, result_in_words) + 3}
            : std::vector{roomy_result(sheet.length) + 4, sheet.length + 2};
    for (const int beside : rooms_for_result) {
        const auto tiles = face_lines(typed_faces(sheet.length, ""), needs,
                                      {row.columns - beside, row.rows, row.unicode});
        if (length_of(tiles) == row.rows)
            return with_letters(2, width_of(tiles));
    }
    return std::nullopt;
}

/// A big letter cannot be a chip, so a word in the tile's edge says what its colour means.
Face big_face(const std::string& letter, Status status) {
    constexpr std::array badges{"", "here", "in", "out", "+note", "-note"};
    constexpr std::array styles{Style::strong, Style::good,  Style::advice,
                                Style::faint,  Style::noted, Style::noted};
    const auto index = static_cast<std::size_t>(status);
    return {.letter = {to_upper(letter), styles.at(index)},
            .box =
                status == Status::placed || status == Status::in ? styles.at(index) : Style::faint,
            .badge = {badges.at(index), chip(letter, status, 0).front().style}};
}

Lines guess_letters(const Sheet& sheet, const ScoredGuess& guess, const RowForm& form) {
    if (form.rows == 1)
        return {guess_chips(sheet, guess, form.spare_columns)};
    std::vector<Face> faces;
    for (const auto& glyph : spell(guess.word)) {
        const auto status = sheet.status_of(letter_code(glyph), length_of(faces));
        auto& face = faces.emplace_back(big_face(glyph.shown, status));
        if (form.rows == text_tile_rows) {
            face.letter = chip(glyph.shown, status, 2).front();
            face.badge = {};
        }
        face.letter.click = to_upper(next_note(sheet, letter_code(glyph)));
    }
    return face_lines(faces, form.needs, {form.letters_width, form.rows});
}

Lines typed_letters(int length, const std::string& typed, const RowForm& form) {
    const auto faces = typed_faces(length, typed);
    if (form.rows > 1)
        return face_lines(faces, form.needs, {form.letters_width, form.rows});
    Line line;
    for (const auto& face : faces) {
        const Span letter{face.letter.text, face.has_cursor ? Style::selected : face.letter.style};
        line = line + padded({spaces(form.spare_columns / 2), letter}, form.letters_width / length);
    }
    return {line};
}

Lines unused_row(int length, const RowForm& form) {
    Lines lines(form.rows);
    auto& dots = lines[form.rows / 2];
    for (int place = 0; place < length; ++place)
        dots = padded(dots, ((2 * place + 1) * form.letters_width - 1) / (2 * length)) +
               Line{{"·", Style::faint}};
    return lines;
}

/// Empty if it is not told, or there is no room for it.
Line words_left(const ScoredGuess& guess, int width) {
    constexpr int in_digits = 8;
    if (!guess.words_left || guess.wins() || width < in_digits)
        return {};
    const int words = *guess.words_left;
    return {{(width > count_in_words ? count_of(words, "word") : std::to_string(words)) + " left",
             Style::faint}};
}

Line result_in_one_row(const ScoredGuess& guess, int frame, int width) {
    const auto result = guess.turn.result;
    const int length = length_of(guess.turn.guess);
    if (width < length)
        return {{std::to_string(result.cats) + "●" + std::to_string(result.cougars) + "○",
                 Style::strong}};
    const bool has_words = width >= length + 1 + result_in_words;
    const bool spaced = width >= 2 * length + (has_words ? result_in_words : 0);
    auto line = pegs(result, spaced, frame);
    if (frame < moving_frames || (!spaced && !has_words))
        return line;
    line = padded(line, spaced ? 2 * length : length + 1);
    if (has_words)
        line =
            line + padded({{result.text()}}, std::min(result_in_words + 2, width - width_of(line)));
    return line + words_left(guess, width - width_of(line));
}

/// The cats and the cougars on a row each, as in "○○ 2 cougars".
Lines result_in_short_rows(const ScoredGuess& guess, int frame) {
    const auto [cats, cougars] = guess.turn.result;
    const bool has_landed = frame >= moving_frames;
    const auto row = [&](Result part, const std::string& words) {
        return pegs(part, false, frame) + Line{{has_landed ? ' ' + words : ""}};
    };
    Lines lines(cats > 0 && cougars > 0 ? 0 : 1);
    if (cats > 0)
        lines.push_back(row({cats, 0}, count_of(cats, "cat")));
    if (cougars > 0 || cats == 0)
        lines.push_back(
            row({0, cougars}, cougars == 0 ? "none right" : count_of(cougars, "cougar")));
    if (has_landed && guess.words_left && !guess.wins())
        lines.push_back({{count_of(*guess.words_left, "word"), Style::faint}});
    return lines;
}

Lines result_lines(const ScoredGuess& guess, int frame, const RowForm& form) {
    const int width = form.result_width;
    if (form.rows == 1)
        return {result_in_one_row(guess, frame, width)};
    const auto result = guess.turn.result;
    const bool has_words = width >= result_in_words;
    if (form.rows == text_tile_rows && !has_words &&
        width >= length_of(guess.turn.guess) + cougars_in_words)
        return result_in_short_rows(guess, frame);
    Lines lines(form.rows == text_tile_rows && has_words ? 0 : 1);
    if (form.rows == text_tile_rows)
        lines.push_back(has_words && result == Result{}
                            ? Line{}
                            : pegs(result, width >= 2 * length_of(guess.turn.guess), frame));
    else
        lines += big_pegs(result, frame);
    if (frame < moving_frames)
        return lines;
    if (has_words)
        lines.push_back({{result.text()}});
    return lines += {words_left(guess, width)};
}

Lines rows_in_form(const Sheet& sheet, const Activity& activity, const RowForm& form, int columns) {
    const int made = length_of(sheet.guesses);
    const int most_needed = form.rows == 1
                                ? 2 * sheet.length + result_in_words + count_in_words + 4
                                : std::max(sheet.length * big_peg_columns, result_in_words) + 4;
    const int width = form.letters_width + form.gap + std::min(form.result_width, most_needed);
    std::array<Lines, 2> halves;
    for (int row = 0; row < max_guesses; ++row) {
        auto lines = unused_row(sheet.length, form);
        if (row < made) {
            const auto& guess = sheet.guesses[row];
            const int frame = row + 1 == made ? activity.frame : moving_frames;
            lines = side_by_side(guess_letters(sheet, guess, form),
                                 result_lines(guess, frame, form), form.gap);
        } else if (row == made && activity.typed && !sheet.is_solved()) {
            lines = typed_letters(sheet.length, *activity.typed, form);
        }
        lines.resize(form.rows);
        for (const auto& line : lines)
            halves.at(row * columns / max_guesses).push_back(padded(clipped(line, width), width));
    }
    return columns == 1 ? halves[0] : side_by_side(halves[0], halves[1], 0);
}

} // namespace

Lines guess_rows(const Sheet& sheet, const Activity& activity, Area area, int most_columns) {
    for (const int rows : {huge_tile_rows, big_tile_rows, text_tile_rows, 1})
        for (int columns = 1; columns <= most_columns; ++columns)
            if (const auto form = form_for(sheet, {area.columns / columns, rows, area.unicode});
                form && rows * max_guesses / columns <= area.rows)
                return rows_in_form(sheet, activity, *form, columns);
    return {};
}

} // namespace lexicade::cougars
