#include "lexicade/games/vocab/puzzle.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

bool is_joiner(const std::string& character) {
    constexpr std::u32string_view joiners = U" -'‐‑–‘’ʼ";
    return joiners.find(decode_utf8(character).front()) != std::u32string_view::npos;
}

/// `s` stands for `ß` and `o` for `œ`, or some keyboards could not finish the word by letters.
bool stands_for(const Glyph& typed, const Glyph& letter) {
    return letter.key.starts_with(typed.key);
}

} // namespace

int letters_shown(int letters) {
    return std::max(1, letters * 2 / 5);
}

Puzzle::Puzzle(Entry entry, Random& random)
    : entry_(std::move(entry)), glyphs_(spell(entry_.word)), tiles_(glyphs_.size()) {
    std::vector<std::size_t> letter_positions;
    for (std::size_t position = 0; position < glyphs_.size(); ++position) {
        if (glyphs_[position].is_letter())
            letter_positions.push_back(position);
        else
            reveal(position, Tile::Kind::punctuation);
    }
    for (const auto picked : random.pick(letters_shown(letters()), letter_positions.size()))
        reveal(letter_positions[picked], Tile::Kind::given);
    const int chances = hidden_count() + spare_chances;
    chances_ = {chances, chances};
}

Text Puzzle::attempt(std::string_view line) {
    if (line.empty())
        return {"Type a letter or the whole word.", Tone::advice};
    const auto typed = spell(line);
    const auto key = answer_key(line);
    const auto typed_letters = count_letters(line);
    const bool stray_punctuation = typed_letters < 2 && length_of(typed) > typed_letters;
    if (stray_punctuation ||
        !std::ranges::all_of(typed, [&](const Glyph& glyph) { return may_be_typed(glyph); }))
        return {"Use letters only.", Tone::advice};
    if (std::ranges::any_of(tried_, [&](const auto& tried) { return answer_key(tried) == key; }))
        return {"You have tried that already.", Tone::advice};
    return typed_letters == 1 ? attempt_letter(typed.front()) : attempt_word(line);
}

bool Puzzle::is_answer(std::string_view line) const {
    return answer_key(line) == answer_key(entry_.word);
}

int Puzzle::hidden_count() const {
    return static_cast<int>(std::ranges::count(tiles_, Tile::Kind::blank, &Tile::kind));
}

bool Puzzle::may_be_typed(const Glyph& glyph) const {
    return glyph.is_letter() || is_joiner(glyph.shown) ||
           entry_.word.find(glyph.shown) != std::string::npos;
}

void Puzzle::spend_chance(std::string_view line) {
    tried_.push_back(to_lower(line));
    --chances_.value;
}

void Puzzle::reveal(std::size_t position, Tile::Kind kind) {
    tiles_[position] = {kind, glyphs_[position].shown};
}

Text Puzzle::attempt_letter(const Glyph& letter) {
    int filled = 0;
    bool on_screen = false;
    for (std::size_t position = 0; position < glyphs_.size(); ++position) {
        if (!stands_for(letter, glyphs_[position]))
            continue;
        if (tiles_[position].kind == Tile::Kind::blank) {
            reveal(position, Tile::Kind::found);
            ++filled;
        } else {
            on_screen = true;
        }
    }
    const auto name = to_upper(letter.shown);
    if (filled == 0 && on_screen)
        return {"Every " + name + " is already shown.", Tone::advice};
    spend_chance(letter.shown);
    wrong_entries_ += filled == 0 ? 1 : 0;
    if (filled == 0)
        return {"There is no " + name + '.', Tone::bad};
    return {name + " fills " + count_of(filled, "blank") + '.', Tone::good};
}

Text Puzzle::attempt_word(std::string_view line) {
    const auto key_length = [](std::string_view word) {
        return decode_utf8(answer_key(word)).size();
    };
    // "Straße" has six letters, and "strasse" is its length too.
    if (count_letters(line) != letters() && key_length(line) != key_length(entry_.word))
        return {"The word has " + count_of(letters(), "letter") + ", not " +
                    std::to_string(count_letters(line)) + '.',
                Tone::advice};
    spend_chance(line);
    if (!is_answer(line)) {
        ++wrong_entries_;
        return {"It is not " + to_upper(line) + '.', Tone::bad};
    }
    for (std::size_t position = 0; position < tiles_.size(); ++position)
        if (tiles_[position].kind == Tile::Kind::blank)
            reveal(position, Tile::Kind::found);
    return {};
}

} // namespace lexicade::vocab
