#include "lexicade/quiz/meanings_panel.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/quiz/capitals.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using namespace layout;

Lines meaning_lines(const Meaning& meaning, int number, bool is_typed, Area room) {
    Span label{std::to_string(number), Style::key};
    auto style = is_typed ? Style::selected : Style::normal;
    if (meaning.mark != Meaning::Mark::none) {
        const bool is_right = meaning.mark == Meaning::Mark::right;
        style = is_right ? Style::good : Style::bad;
        label = {is_right ? "►" : "×", style};
    }
    const int width = std::min(room.columns, max_text_width) - 2;
    auto lines = side_by_side(
        {{label}}, first_rows(wrapped({{meaning.text, style}}, width), room.rows, width), 1);
    for (auto& line : lines)
        line = clickable(line, std::to_string(number));
    return lines;
}

/// With a blank row between them, if there is room for that.
Lines meanings_lines(const std::vector<Meaning>& meanings, const Canvas& canvas) {
    constexpr int rows_for_the_rest = 10;
    const int count = length_of(meanings);
    const Area room{canvas.area.columns, std::clamp(canvas.area.rows / count, 1, 3)};
    Lines close;
    Lines apart;
    for (int number = 1; number <= count; ++number) {
        const auto lines = meaning_lines(meanings[number - 1], number,
                                         canvas.typed == std::to_string(number), room);
        close += lines;
        apart.resize(apart.size() + (number > 1 ? 1 : 0));
        apart += lines;
    }
    const bool is_roomy = length_of(apart) + rows_for_the_rest <= canvas.area.rows;
    return centred_as_block(is_roomy ? apart : close, room.columns);
}

} // namespace

Panel meanings_panel(const AskedWord& word, const Canvas& canvas, const Moment& moment) {
    const auto& question = moment.finished ? moment.finished->question : word.question;
    const auto area = canvas.area;
    const auto meanings = meanings_lines(question.meanings, canvas);
    const int spare = area.rows - length_of(meanings);
    const auto name = in_case(question.word_to_say->entry.word, question.tiles.front().capital);
    // In the smallest window the meanings may take every row, and the heading has the word.
    if (spare == 0)
        return {name, meanings};

    const int tile_rows = area.rows >= 26 ? huge_tile_rows : std::min(spare - 3, big_tile_rows);
    Sections sections;
    if (spare > tile_rows + 3)
        sections.push_back({each_centred({trail_line(word.trail, area.columns)}, area.columns)});
    add_gap(sections);
    if (tile_rows >= text_tile_rows)
        sections.push_back({tile_lines(question.tiles, word.tile_needs,
                                       {area.columns, tile_rows, area.unicode}, moment),
                            Need::wanted, 1});
    else
        sections.push_back(
            {centred_paragraph({{name, Style::strong}}, area.columns), Need::wanted, 1});
    sections.push_back({Lines(1), Need::extra});
    sections.push_back({meanings});
    sections.push_back({Lines(1), Need::extra});
    add_steady(sections, {canvas.notices, Need::useful}, 1);
    return {word.place, squeezed(std::move(sections), area)};
}

} // namespace lexicade::quiz
