#include "lexicade/layout/board_layout.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/deduction_layout.hpp"
#include "lexicade/layout/tiles.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

/// The order in which rows are given up when there are too few.
enum class Need { spacing, extra, useful, wanted, essential };

struct Section {
    Lines lines;
    Need need = Need::essential;
    int keep = 0;
};

using Sections = std::vector<Section>;

void add_gap(Sections& sections, int rows = 1) {
    sections.push_back({Lines(std::max(rows, 0)), Need::spacing});
}

/// Blank rows stand in for missing ones, so that the board does not jump as its texts change.
void add_steady(Sections& sections, Section section, int usual_rows) {
    const int missing = usual_rows - length_of(section.lines);
    sections.push_back(std::move(section));
    add_gap(sections, missing);
}

Lines squeezed(Sections sections, Area area) {
    int excess = -area.rows;
    for (const auto& section : sections)
        excess += length_of(section.lines);
    for (const auto need : {Need::spacing, Need::extra, Need::useful, Need::wanted}) {
        for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
            const int rows = length_of(section->lines);
            const int cut = std::min(excess, rows - section->keep);
            if (section->need != need || cut <= 0)
                continue;
            if (need == Need::spacing)
                section->lines.resize(rows - cut);
            else
                section->lines = first_rows(std::move(section->lines), rows - cut, area.columns);
            excess -= cut;
        }
    }
    Lines lines;
    for (const auto& section : sections)
        lines += section.lines;
    return first_rows(std::move(lines), area.rows, area.columns);
}

Lines tried_lines(const std::vector<std::string>& tried, int width) {
    if (tried.empty())
        return {};
    auto entries = tried;
    std::stable_partition(entries.begin(), entries.end(),
                          [](const std::string& entry) { return count_letters(entry) == 1; });
    return centred_paragraph({{"Tried ", Style::faint}, {join(entries, " "), Style::strong}},
                             width);
}

Sections spelling_sections(const Board& board, const Spelling& spelling, Lines notices, Area area) {
    const int width = area.columns;
    const int tile_rows =
        area.rows >= 17 ? big_tile_rows : std::min(area.rows - 8, small_tile_rows);
    const auto tiles = tile_lines(board.tiles, {width, tile_rows, area.unicode});
    Sections sections;
    add_gap(sections, area.unicode ? tile_rows - length_of(tiles) : 0);
    sections.push_back({tiles});
    if (board_counts_letters(area)) {
        sections.push_back(
            {centred_paragraph({{count_of(board.letters, "letter"), Style::faint}}, width)});
        add_gap(sections);
    }
    add_steady(sections, {centred_paragraph({{spelling.clue}}, width), Need::useful, 2}, 2);
    add_steady(sections, {tried_lines(spelling.tried, width), Need::useful, 1}, 2);
    add_steady(sections, {std::move(notices), Need::wanted, 1}, 2);
    Lines last_word;
    if (spelling.last_word)
        last_word = centred_paragraph(played_word_line(*spelling.last_word), width);
    // It gives way once the player has moved on to the new word.
    add_steady(sections, {last_word, spelling.tried.empty() ? Need::useful : Need::extra}, 2);
    return sections;
}

Sections deduction_sections(const Board& board, const Deduction& deduction, Lines notices,
                            Area area) {
    const int width = area.columns;
    const auto guesses = guess_lines(board, deduction, {width, area.rows - 6});
    const bool roomy = area.rows >= 24;
    const int tile_rows =
        roomy ? big_tile_rows : std::min(area.rows - length_of(guesses) - 3, small_tile_rows);
    const bool abridged = length_of(guesses) < board.chances.limit;

    Sections sections{{tile_lines(board.tiles, {width, tile_rows, area.unicode})}};
    add_gap(sections);
    const auto empty_slots =
        guesses.begin() + std::min(length_of(deduction.guesses), length_of(guesses));
    sections.push_back({{guesses.begin(), empty_slots}});
    sections.push_back({{empty_slots, guesses.end()}, Need::spacing});
    add_gap(sections);
    sections.push_back({alphabet_lines(deduction.alphabet, width), Need::useful});
    sections.push_back({legend_lines(width), notices.size() > 1 ? Need::extra : Need::wanted});
    if (notices.empty() && abridged && !deduction.guesses.empty())
        add_steady(
            sections,
            {centred_paragraph(guess_sentence(deduction.guesses.back()), width), Need::extra}, 2);
    else
        add_steady(sections, {std::move(notices), Need::wanted, 1}, 2);
    return sections;
}

} // namespace

Lines board_lines(const Board& board, const std::vector<Text>& notices, Area area) {
    auto told = notice_lines(notices, area.columns);
    if (const auto* spelling = std::get_if<Spelling>(&board.detail))
        return squeezed(spelling_sections(board, *spelling, std::move(told), area), area);
    return squeezed(
        deduction_sections(board, std::get<Deduction>(board.detail), std::move(told), area), area);
}

bool board_counts_letters(Area area) {
    return area.rows >= 10;
}

Lines notice_lines(const std::vector<Text>& notices, int width) {
    Lines lines;
    for (const auto& notice : notices)
        lines += centred_paragraph({{notice.text, style_for(notice.tone)}}, width);
    return lines;
}

Line played_word_line(const PlayedWord& word) {
    Span label{"Won", Style::good};
    if (word.outcome == Outcome::missed)
        label = {"Missed", Style::bad};
    else if (word.outcome != Outcome::won)
        label = {word.outcome == Outcome::flipped ? "Flipped" : "Left", Style::advice};
    return {label,
            {' ' + to_upper(word.entry.word), Style::strong},
            {word.entry.clue.empty() ? "" : ": " + word.entry.clue, Style::faint}};
}

} // namespace lexicade::layout
