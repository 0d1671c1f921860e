#include "lexicade/quiz/card.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/quiz/puzzle.hpp"
#include "lexicade/quiz/typing.hpp"

namespace lexicade::quiz {
namespace {

using namespace layout;

/// With the word picked out, where the sentence has it exactly as it is spelt.
Line example_line(const Entry& entry) {
    const auto& sentence = entry.example;
    const auto start = sentence.find(entry.word);
    if (start == std::string::npos)
        return {{sentence}};
    return {{sentence.substr(0, start)},
            {entry.word, Style::good},
            {sentence.substr(start + entry.word.size())}};
}

} // namespace

Lines card_lines(const Entry& entry, bool capitals, TileNeeds tile_needs, const Canvas& canvas,
                 const Moment& moment) {
    const auto area = canvas.area;
    const int width = area.columns;
    const int tile_rows = area.rows >= 26 ? huge_tile_rows : std::min(area.rows - 8, big_tile_rows);
    Sections sections;
    if (tile_rows >= text_tile_rows) {
        Question word{.tiles = solved_tiles(entry, capitals),
                      .has_article = Answer(entry).has_article()};
        for (auto& tile : word.tiles)
            tile.kind = tile.kind == Tile::Kind::found ? Tile::Kind::given : tile.kind;
        sections.push_back(
            {tile_lines(canvas.typed.empty() ? word.tiles : typed_on(word, canvas.typed),
                        tile_needs, {width, tile_rows, area.unicode}, moment)});
    }
    Line heading{{entry.word, Style::strong}};
    if (area.unicode && !entry.pronunciation.empty())
        heading.push_back({"  " + said_as(entry)});
    sections.push_back({centred_paragraph(heading, width)});
    for (const auto& line : {Line{{entry.clue}}, example_line(entry)}) {
        if (width_of(line) == 0)
            continue;
        add_gap(sections);
        sections.push_back({centred_paragraph(line, width), Need::wanted, 2});
    }
    add_gap(sections);
    add_steady(sections, {canvas.notices, Need::useful}, 2);
    return squeezed(std::move(sections), area);
}

std::string said_as(const Entry& entry) {
    const auto& said = entry.pronunciation;
    const bool is_bare = !said.empty() && !said.starts_with('/') && !said.starts_with('[');
    return is_bare ? '/' + said + '/' : said;
}

std::string tell_card(const Entry& entry) {
    auto told = entry.word + (entry.pronunciation.empty() ? "" : ' ' + said_as(entry));
    if (!entry.clue.empty())
        told += "\nMeaning: " + entry.clue;
    if (!entry.example.empty())
        told += "\nExample: " + entry.example;
    return told;
}

Entry for_card(Entry entry, bool shows_pronunciation) {
    if (!shows_pronunciation)
        entry.pronunciation.clear();
    return entry;
}

} // namespace lexicade::quiz
