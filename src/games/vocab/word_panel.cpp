#include "lexicade/games/vocab/word_panel.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/sections.hpp"

#include <algorithm>

namespace lexicade::vocab {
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

std::vector<Tile> tiles_with_typed(const AskedWord& word, std::string_view typed) {
    if (word.has_article)
        typed.remove_prefix(leading_article(typed).size());
    return with_typed(word.tiles, typed);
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
    sections.push_back({last_word, word.tried.empty() ? Need::useful : Need::extra});
    add_steady(sections, {last_example, Need::extra}, 3 - length_of(last_word));

    const int rows = std::clamp(area.rows - 26, 0, most_played_shown - 1);
    Lines earlier;
    for (int index = length_of(word.played) - 2; index >= 0 && length_of(earlier) < rows; --index)
        earlier.push_back(clipped(played_word_line(word.played[index]), width));
    add_gap(sections, std::min(rows, 1));
    add_steady(sections, {centred_as_block(earlier, width), Need::extra}, rows);
}

Panel draw(const AskedWord& word, const Canvas& canvas) {
    const auto area = canvas.area;
    const int width = area.columns;
    const bool tall = area.rows >= 26;
    const int tile_rows = tall ? huge_tile_rows : std::min(area.rows - 10, big_tile_rows);
    const auto letters = count_of(word.letters, "letter");

    auto heading = word.place;
    Sections sections{{tile_lines(tiles_with_typed(word, canvas.typed), word.tile_needs,
                                  {width, tile_rows, area.unicode})}};
    if (area.rows >= 10) {
        sections.push_back({centred_paragraph({{letters, Style::faint}}, width)});
        add_gap(sections, tall ? 2 : 1);
    } else {
        heading += ", " + letters;
    }
    Lines prompts;
    for (const auto& prompt : word.prompts)
        prompts += centred_paragraph({{prompt, tall ? Style::strong : Style::normal}}, width);
    add_steady(sections, {prompts, Need::useful, 2 * length_of(word.prompts)}, tall ? 3 : 2);
    add_steady(sections, {tried_lines(word.tried, width), Need::useful, 1}, 2);
    add_steady(sections, {canvas.notices, Need::wanted, 1}, 2);
    add_played_words(sections, word, area);
    return {heading, squeezed(std::move(sections), area)};
}

} // namespace

AskedWord asked_word(const Puzzle& puzzle, std::string place, std::vector<std::string> prompts,
                     const std::vector<WordEvent>& played, TileNeeds tile_needs) {
    std::erase(prompts, "");
    return {std::move(place),
            puzzle.letters(),
            puzzle.tiles(),
            std::move(prompts),
            puzzle.tried(),
            {played.end() - std::min(length_of(played), most_played_shown), played.end()},
            tile_needs,
            !leading_article(puzzle.entry().word).empty()};
}

std::vector<Tile> solved_tiles(std::string_view word) {
    const Answer answer(word);
    std::vector<Tile> tiles;
    for (const auto& character : answer.shown())
        tiles.push_back({character.is_asked ? Tile::Kind::found : Tile::Kind::punctuation,
                         character.glyph.shown});
    return tiles;
}

TileNeeds tile_needs_of(const std::vector<Entry>& entries) {
    TileNeeds needs;
    for (const auto& entry : entries)
        needs.add(solved_tiles(entry.word));
    return needs;
}

Board word_board(AskedWord word, std::string instructions) {
    using When = Passage::When;
    Board board{.key_lines = {{BoardKey::tab, "/flip"}}};
    board.narration = {
        {When::on_arrival, std::move(instructions)},
        {When::on_arrival_or_change, word.place + " has " + count_of(word.letters, "letter") + '.'},
        {When::only_if_asked, pattern_in_words(word.tiles)},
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
           (entry.clue.empty() ? with_full_stop(entry.word) : entry.word + ": " + entry.clue);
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
