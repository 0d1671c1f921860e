#include "lexicade/games/learn/card.hpp"

#include "lexicade/core/answer.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/font.hpp"
#include "lexicade/layout/tiles.hpp"

namespace lexicade::learn {
namespace {

using namespace layout;

/// In big tiles if they fit; a longer word keeps the big letters and loses their boxes.
Lines large_word(const Entry& entry, Area area) {
    const Answer answer(entry.word);
    std::vector<Tile> tiles;
    std::string word;
    for (const auto& character : answer.shown()) {
        tiles.push_back({character.is_asked ? Tile::Kind::found : Tile::Kind::punctuation,
                         character.glyph.shown});
        word += character.glyph.shown;
    }
    auto lines = tile_lines(tiles, area);
    const auto unboxed = big_text({word, Tone::good}, FontSize::medium);
    if (length_of(lines) <= small_tile_rows && area.rows >= big_tile_rows && area.unicode &&
        !unboxed.empty() && width_of(unboxed) <= area.columns)
        return centred_as_block(unboxed, area.columns);
    return lines;
}

std::string said_as(const Entry& entry) {
    const auto& said = entry.pronunciation;
    const bool is_bare = !said.empty() && !said.starts_with('/') && !said.starts_with('[');
    return is_bare ? '/' + said + '/' : said;
}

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

Sections card_sections(const Entry& entry, Area area) {
    const int width = area.columns;
    const int tile_rows = area.rows >= 15 ? big_tile_rows : area.rows - 8;
    Sections sections;
    if (tile_rows >= small_tile_rows)
        sections.push_back({large_word(entry, {width, tile_rows, area.unicode})});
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
    return sections;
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

} // namespace lexicade::learn
