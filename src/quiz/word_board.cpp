#include "lexicade/quiz/word_board.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/puzzle.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using namespace layout;

constexpr int most_played_shown = 8;

Lines tried_lines(std::vector<std::string> tried, int width) {
    if (tried.empty())
        return {};
    std::stable_partition(tried.begin(), tried.end(),
                          [](const std::string& entry) { return count_letters(entry) == 1; });
    return centred_paragraph({{"Tried ", Style::faint}, {join(tried, " "), Style::strong}}, width);
}

/// The last word, with its example if it is one to learn; in a tall window, earlier ones too.
void add_played_words(Sections& sections, const AskedWord& word, Area area) {
    const int width = area.columns;
    Lines last_word;
    Lines last_example;
    if (!word.played.empty()) {
        const auto& last = word.played.back();
        last_word = centred_paragraph(played_word_line(last), width);
        if (last.is_to_learn() && !last.entry.example.empty())
            last_example = centred_paragraph({{last.entry.example}}, width);
    }
    // It gives way once the player has moved on to the new word.
    sections.push_back({last_word, word.question.tried.empty() ? Need::useful : Need::extra});
    add_steady(sections, {last_example, Need::extra}, 3 - length_of(last_word));

    const int rows = std::clamp(area.rows - 26, 0, most_played_shown - 1);
    Lines earlier;
    for (int index = length_of(word.played) - 2; index >= 0 && length_of(earlier) < rows; --index)
        earlier.push_back(clipped(played_word_line(word.played[index]), width));
    add_gap(sections, std::min(rows, 1));
    add_steady(sections, {centred_as_block(earlier, width), Need::extra}, rows);
}

} // namespace

Panel word_panel(const AskedWord& word, const Canvas& canvas) {
    const auto& question = word.question;
    const auto area = canvas.area;
    const int width = area.columns;
    const bool tall = area.rows >= 26;
    const int tile_rows = tall ? huge_tile_rows : std::min(area.rows - 10, big_tile_rows);
    const auto letters = count_of(question.letters, "letter");

    auto heading = word.place;
    Sections sections{{tile_lines(typed_on(question.tiles, question.has_article, canvas.typed),
                                  word.tile_needs, {width, tile_rows, area.unicode})}};
    if (area.rows >= 10) {
        sections.push_back({centred_paragraph({{letters, Style::faint}}, width)});
        add_gap(sections, tall ? 2 : 1);
    } else {
        heading += ", " + letters;
    }
    Lines prompts;
    for (const auto& prompt : question.prompts)
        prompts += centred_paragraph({{prompt, tall ? Style::strong : Style::normal}}, width);
    add_steady(sections, {prompts, Need::useful, 2 * length_of(question.prompts)}, tall ? 3 : 2);
    add_steady(sections, {tried_lines(question.tried, width), Need::useful, 1}, 2);
    add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);
    add_played_words(sections, word, area);
    return {heading, squeezed(std::move(sections), area)};
}

std::vector<Tile> typed_on(std::vector<Tile> tiles, bool has_article, std::string_view typed) {
    return with_typed(std::move(tiles),
                      typed.substr(has_article ? leading_article(typed).size() : 0));
}

TileNeeds tile_needs_of(const std::vector<Entry>& entries) {
    TileNeeds needs;
    for (const auto& entry : entries)
        needs.add(solved_tiles(entry));
    return needs;
}

Board word_board(const AskedWord& word, std::string instructions) {
    const auto& question = word.question;
    using When = Passage::When;
    Board board{.key_lines = {{BoardKey::tab, "/flip"}}};
    board.narration = {
        {When::on_arrival, std::move(instructions)},
        {When::on_arrival_or_change,
         word.place + " has " + count_of(question.letters, "letter") + '.'},
        {When::only_if_asked, pattern_in_words(question.tiles)},
        {When::always, pattern_of(question.tiles)},
        {When::always, join(question.prompts, "\n")},
        {When::always,
         question.tried.empty() ? "" : "You have tried " + join(question.tried, ", ") + '.'},
    };
    return board;
}

Line played_word_line(const WordEvent& word) {
    Span label{word.outcome == Outcome::known ? "Known" : "Won", Style::good};
    if (word.outcome == Outcome::missed)
        label = {"Missed", Style::bad};
    else if (word.outcome == Outcome::flipped || word.outcome == Outcome::left)
        label = {word.outcome == Outcome::flipped ? "Flipped" : "Left", Style::advice};
    return {label,
            {' ' + in_case(word.entry.word, word.capitals), Style::strong},
            {word.entry.clue.empty() ? "" : ": " + word.entry.clue,
             word.is_to_learn() ? Style::normal : Style::faint}};
}

} // namespace lexicade::quiz
