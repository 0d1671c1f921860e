#include "lexicade/quiz/puzzle.hpp"

#include "lexicade/core/scripts.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

/// `s` stands for `ß` and `o` for `œ`, or some keyboards could not finish the word by letters.
bool stands_for(const Glyph& typed, const Glyph& letter) {
    return is_ascii(typed.key) ? letter.key.starts_with(typed.key) : letter.key == typed.key;
}

/// Nor the spaces that they leave behind.
std::vector<Answer::Character> without_optional_parts(const Answer& answer) {
    std::vector<Answer::Character> kept;
    const auto ends_in_space = [&] { return !kept.empty() && kept.back().glyph.shown == " "; };
    for (const auto& character : answer.shown())
        if (!character.is_optional &&
            (character.glyph.shown != " " || !(kept.empty() || ends_in_space())))
            kept.push_back(character);
    if (ends_in_space())
        kept.pop_back();
    return kept;
}

/// In a Hebrew or Arabic word, all but numbers and the letters of other scripts run from the right.
void set_directions(std::vector<Tile>& tiles, const std::vector<Answer::Character>& characters) {
    const auto first = std::ranges::find_if(characters, &Answer::Character::is_asked);
    if (first == characters.end() || !is_right_to_left(first_code_point(first->glyph.shown)))
        return;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        const char32_t character = first_code_point(characters[place].glyph.shown);
        tiles[place].right_to_left =
            is_letter(character) ? is_right_to_left(character) : !digit_value(character);
    }
}

} // namespace

int letters_shown(int letters) {
    return letters < 2 ? 0 : std::max(1, letters * 2 / 5);
}

Puzzle::Puzzle(const Answer& answer, Strictness strictness, bool capitals)
    : characters_(strictness == Strictness::strict ? without_optional_parts(answer)
                                                   : answer.shown()),
      tiles_(characters_.size(), Tile{.capital = capitals}) {
    set_directions(tiles_, characters_);
    for (std::size_t place = 0; place < tiles_.size(); ++place)
        if (!characters_[place].is_asked())
            show(place, Tile::Kind::punctuation);
}

void Puzzle::give(Help help, Random& random) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tiles_.size(); ++place)
        if (characters_[place].is_asked())
            places.push_back(place);
    if (help == Help::two_fifths)
        for (const auto picked : random.pick(letters_shown(length_of(places)), places.size()))
            show(places[picked], Tile::Kind::given);
    if (help == Help::first_letter)
        give_first_letter();
}

bool Puzzle::give_first_letter() {
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(characters_, &Answer::Character::is_asked) - characters_.begin());
    if (blanks() < 2 || tiles_[first].kind != Tile::Kind::blank)
        return false;
    show(first, Tile::Kind::given);
    return true;
}

std::vector<int> Puzzle::fill(const Glyph& letter) {
    std::vector<int> places;
    for (int place = 0; place < length_of(tiles_); ++place)
        if (tiles_[place].kind == Tile::Kind::blank &&
            stands_for(letter, characters_[place].glyph)) {
            show(place, Tile::Kind::found);
            places.push_back(place);
        }
    return places;
}

void Puzzle::fill_all(Tile::Kind kind) {
    for (std::size_t place = 0; place < tiles_.size(); ++place)
        if (tiles_[place].kind == Tile::Kind::blank)
            show(place, kind);
}

bool Puzzle::has(const Glyph& letter) const {
    return std::ranges::any_of(characters_,
                               [&](const auto& own) { return stands_for(letter, own.glyph); });
}

bool Puzzle::fits(std::string_view word) const {
    auto typed = spell(word);
    std::erase_if(typed, [](const Glyph& glyph) { return !glyph.is_letter(); });
    auto next = typed.begin();
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
        if (!characters_[place].is_asked())
            continue;
        if (next == typed.end() ||
            (tiles_[place].kind != Tile::Kind::blank && next->key != characters_[place].glyph.key))
            return false;
        ++next;
    }
    return next == typed.end();
}

int Puzzle::blanks() const {
    return static_cast<int>(std::ranges::count(tiles_, Tile::Kind::blank, &Tile::kind));
}

void Puzzle::show(std::size_t place, Tile::Kind kind) {
    tiles_[place].kind = kind;
    tiles_[place].text = characters_[place].glyph.shown;
}

std::vector<Tile> solved_tiles(const Entry& entry, bool capitals) {
    Puzzle puzzle(Answer(entry), Strictness::lenient, capitals);
    puzzle.fill_all(Tile::Kind::found);
    return puzzle.tiles();
}

} // namespace lexicade::quiz
