#include "lexicade/quiz/word_panel.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/quiz/meanings_panel.hpp"
#include "lexicade/quiz/typing.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using namespace layout;

/// A panel with fewer rows has no trail, and its heading counts the letters.
constexpr int roomy_rows = 12;
constexpr int tall_rows = 26;
constexpr int last_word_rows = 3;

std::vector<Tile> tiles_now(const Question& question, const Canvas& canvas, const Moment& moment) {
    if (moment.finished)
        return question.tiles;
    const bool shakes = moment.effect.kind == Effect::Kind::shake && moment.frame < moving_frames;
    auto tiles = typed_on(question, shakes ? moment.effect.entry : canvas.typed);
    for (auto& tile : tiles)
        tile.has_cursor = tile.has_cursor && !shakes;
    return tiles;
}

/// The tiles get the rows that the text can spare. In a small panel, the verdict and the letters
/// tried take the place of the last word.
int rows_for_tiles(const AskedWord& word, int prompt_rows, Area area) {
    if (area.rows >= tall_rows)
        return huge_tile_rows;
    int below = 5;
    if (area.rows < roomy_rows)
        below =
            word.played.empty()
                ? 2
                : std::max(length_of(paragraph(played_word_line(word.played.back()), area.columns)),
                           2);
    const int above = word.above.empty() ? 0 : 1;
    return std::min(area.rows - above - std::max(prompt_rows, 2) - below, big_tile_rows);
}

Line count_line(const AskedWord& word, const std::string& letters, int width) {
    constexpr int gap = 6;
    const int side = std::max(width_of(word.left), width_of(word.right));
    if (2 * (side + gap) + length_of(letters) > width)
        return {{letters, Style::faint}};
    return Line{spaces(side - width_of(word.left))} + word.left +
           Line{spaces(gap), {letters, Style::faint}, spaces(gap)} + padded(word.right, side);
}

Lines prompt_lines(const Question& question, const Moment& moment, int width) {
    auto prompts = question.prompts;
    if (moment.finished && prompts.empty())
        prompts = {moment.finished->event.entry.clue};
    Lines lines;
    for (const auto& prompt : prompts)
        lines += centred_paragraph({{prompt, Style::strong}}, width);
    return lines;
}

Lines verdict_lines(const Canvas& canvas, const Moment& moment) {
    if (!canvas.notices.empty() || moment.effect.kind != Effect::Kind::turn)
        return canvas.notices;
    const bool flipped = moment.finished->event.outcome == Outcome::flipped;
    return centred_paragraph({{flipped ? "Flipped: one to learn." : "", Style::advice}},
                             canvas.area.columns);
}

Lines tried_lines(std::vector<std::string> tried, int width) {
    if (tried.empty())
        return {};
    std::stable_partition(tried.begin(), tried.end(),
                          [](const std::string& entry) { return count_letters(entry) == 1; });
    return centred_paragraph({{"Tried ", Style::faint}, {join(tried, " ")}}, width);
}

Lines example_lines(const WordEvent& word, int width) {
    if (!word.is_to_learn() || word.entry.example.empty())
        return {};
    return centred_paragraph({{word.entry.example, Style::faint}}, width);
}

int rows_for_played(Area area) {
    constexpr int most_earlier_words = 7;
    return last_word_rows + std::clamp(area.rows - tall_rows - 4, 0, most_earlier_words);
}

/// The last word, with its example if it is one to learn; in a tall window, earlier ones too.
void add_played_words(Sections& sections, std::span<const WordEvent> played, Need need, Area area) {
    const int width = area.columns;
    const auto last =
        played.empty() ? Lines{} : centred_paragraph(played_word_line(played.back()), width);
    sections.push_back({last, need});
    add_steady(sections,
               {played.empty() ? Lines{} : example_lines(played.back(), width), Need::extra},
               last_word_rows - length_of(last));

    const int rows = rows_for_played(area) - last_word_rows;
    Lines earlier;
    for (int index = length_of(played) - 2; index >= 0 && length_of(earlier) < rows; --index)
        earlier.push_back(clipped(played_word_line(played[index]), width));
    add_steady(sections, {each_centred(earlier, width), Need::extra}, rows);
}

} // namespace

Panel word_panel(AskedWord word, const Canvas& canvas, const Moment& moment) {
    if (moment.finished && !word.played.empty() && word.played.back() == moment.finished->event)
        word.played = word.played.first(word.played.size() - 1);
    const auto& question = moment.finished ? moment.finished->question : word.question;
    if (!question.meanings.empty())
        return meanings_panel(word, canvas, moment);
    const auto area = canvas.area;
    const int width = area.columns;
    const bool roomy = area.rows >= roomy_rows;
    const int gap = area.rows >= tall_rows ? 2 : 1;
    const auto letters = count_of(question.letters, "letter");
    const auto prompts = prompt_lines(question, moment, width);
    const auto above = each_centred(word.above.empty() ? Lines{} : Lines{word.above}, width);

    // The rows above the verdict never move, so the gaps among them are the last to be given up.
    Sections sections{{Lines(area.rows >= 19 ? 1 : 0), Need::wanted}};
    if (roomy)
        sections.push_back({each_centred({trail_line(word.trail, width)}, width)});
    sections.push_back({above});
    sections.push_back({Lines(area.rows >= 18 ? gap - length_of(above) : 0), Need::wanted});
    const int tile_rows = rows_for_tiles(word, length_of(prompts), area);
    sections.push_back({tile_lines(tiles_now(question, canvas, moment), word.tile_needs,
                                   {width, tile_rows, area.unicode}, moment)});
    if (roomy)
        sections.push_back({each_centred({count_line(word, letters, width)}, width)});
    sections.push_back({Lines(area.rows >= 16 ? gap : 0), Need::wanted});
    add_steady(sections, {prompts, Need::useful, 2 * length_of(question.prompts)},
               gap + 1 + (roomy ? 1 : 0));
    add_steady(sections, {verdict_lines(canvas, moment), Need::wanted, 1}, gap);

    if (!moment.finished)
        add_steady(sections, {tried_lines(question.tried, width), Need::useful, 1}, gap + 1);
    else if (moment.effect.lingers)
        add_steady(sections, {example_lines(moment.finished->event, width), Need::extra}, gap + 1);
    else
        add_gap(sections, gap + 1);
    if (roomy && word.trail.played.empty()) {
        add_steady(sections, {centred_paragraph({{word.tip, Style::faint}}, width), Need::extra},
                   rows_for_played(area));
        return {word.place, squeezed(std::move(sections), area)};
    }
    // The last word gives way once the player has moved on to the new one.
    add_played_words(sections, word.played,
                     question.tried.empty() && !moment.finished ? Need::useful : Need::extra, area);
    return {roomy ? word.place : word.place + ", " + letters, squeezed(std::move(sections), area)};
}

} // namespace lexicade::quiz
