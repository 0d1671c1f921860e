#include "lexicade/games/vocab/word_panel.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/layout/tiles.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

using namespace layout;

Lines tried_lines(std::vector<std::string> tried, int width) {
    if (tried.empty())
        return {};
    std::stable_partition(tried.begin(), tried.end(),
                          [](const std::string& entry) { return count_letters(entry) == 1; });
    return centred_paragraph({{"Tried ", Style::faint}, {join(tried, " "), Style::strong}}, width);
}

Panel draw(const AskedWord& word, const Canvas& canvas) {
    const auto area = canvas.area;
    const int width = area.columns;
    const int tile_rows =
        area.rows >= 17 ? big_tile_rows : std::min(area.rows - 8, small_tile_rows);
    const auto tiles = tile_lines(word.tiles, {width, tile_rows, area.unicode});
    const auto letters = count_of(word.letters, "letter");

    auto heading = word.place;
    Sections sections;
    add_gap(sections, area.unicode ? tile_rows - length_of(tiles) : 0);
    sections.push_back({tiles});
    if (area.rows >= 10) {
        sections.push_back({centred_paragraph({{letters, Style::faint}}, width)});
        add_gap(sections);
    } else {
        heading += ", " + letters;
    }
    Lines prompts;
    for (const auto& prompt : word.prompts)
        prompts += centred_paragraph({{prompt}}, width);
    add_steady(sections, {prompts, Need::useful, 2 * length_of(word.prompts)}, 2);
    add_steady(sections, {tried_lines(word.tried, width), Need::useful, 1}, 2);
    add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);

    Lines last_word;
    Lines last_example;
    if (const auto& last = word.last_word) {
        last_word = centred_paragraph(played_word_line(*last), width);
        if (last->is_to_learn() && !last->entry.example.empty())
            last_example = centred_paragraph({{last->entry.example}}, width);
    }
    // It gives way once the player has moved on to the new word.
    const int rows_for_example = 2 - length_of(last_word);
    sections.push_back({last_word, word.tried.empty() ? Need::useful : Need::extra});
    add_steady(sections, {last_example, Need::extra}, rows_for_example);
    return {heading, squeezed(std::move(sections), area)};
}

} // namespace

AskedWord asked_word(const Puzzle& puzzle, std::string place, std::vector<std::string> prompts,
                     std::optional<WordEvent> last_word) {
    std::erase(prompts, "");
    return {std::move(place),   puzzle.letters(), puzzle.tiles(),
            std::move(prompts), puzzle.tried(),   std::move(last_word)};
}

Board word_board(AskedWord word, std::string instructions) {
    using When = Passage::When;
    Board board{.key_lines = {{BoardKey::tab, "/flip"}}};
    board.narration = {
        {When::on_arrival, std::move(instructions)},
        {When::on_arrival_or_change, word.place + " has " + count_of(word.letters, "letter") + '.'},
        {When::always, pattern_of(word.tiles)},
        {When::always, join(word.prompts, "\n")},
        {When::always, word.tried.empty() ? "" : "You have tried " + join(word.tried, ", ") + '.'},
    };
    board.draw = [shown = std::move(word)](const Canvas& canvas) { return draw(shown, canvas); };
    return board;
}

Line played_word_line(const WordEvent& word) {
    Span label{word.outcome == Outcome::known ? "Known" : "Won", Style::good};
    if (word.outcome == Outcome::missed)
        label = {"Missed", Style::bad};
    else if (word.outcome == Outcome::flipped || word.outcome == Outcome::left)
        label = {word.outcome == Outcome::flipped ? "Flipped" : "Left", Style::advice};
    return {label,
            {' ' + to_upper(word.entry.word), Style::strong},
            {word.entry.clue.empty() ? "" : ": " + word.entry.clue,
             word.is_to_learn() ? Style::normal : Style::faint}};
}

std::string tell_played_word(const WordEvent& word) {
    const auto& entry = word.entry;
    return (word.outcome == Outcome::flipped ? "Flipped. The word was " : "The word was ") +
           entry.word + (entry.clue.empty() ? "." : ": " + entry.clue);
}

Text praise(const std::string& words, const Text& remark) {
    return remark.text.empty() ? Text{words, Tone::good}
                               : Text{words + ' ' + remark.text, Tone::advice};
}

bool is_flip(std::string_view line, bool is_answer) {
    const auto command = to_lower(line);
    return command == "/flip" || (command == "flip" && !is_answer);
}

} // namespace lexicade::vocab
