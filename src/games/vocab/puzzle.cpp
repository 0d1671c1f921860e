#include "lexicade/games/vocab/puzzle.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

bool is_joiner(const std::string& character) {
    constexpr std::u32string_view joiners = U" \u3000-'‐‑–‘’ʼʻ";
    return joiners.find(first_code_point(character)) != std::u32string_view::npos;
}

/// `s` stands for `ß` and `o` for `œ`, or some keyboards could not finish the word by letters.
bool stands_for(const Glyph& typed, const Glyph& letter) {
    return is_ascii(typed.key) ? letter.key.starts_with(typed.key) : letter.key == typed.key;
}

} // namespace

int letters_shown(int letters) {
    return letters < 2 ? 0 : std::max(1, letters * 2 / 5);
}

Puzzle::Puzzle(Entry entry, Random& random, Help help)
    : entry_(std::move(entry)), answer_(entry_.word), tiles_(answer_.shown().size()) {
    std::vector<std::size_t> letter_positions;
    for (std::size_t position = 0; position < tiles_.size(); ++position) {
        if (answer_.shown()[position].is_asked)
            letter_positions.push_back(position);
        else
            reveal(position, Tile::Kind::punctuation);
    }
    if (help == Help::two_fifths)
        for (const auto picked : random.pick(letters_shown(letters()), letter_positions.size()))
            reveal(letter_positions[picked], Tile::Kind::given);
    if (help == Help::first_letter && letters() > 1)
        reveal(letter_positions.front(), Tile::Kind::given);
    const int chances = hidden_count() + spare_chances;
    chances_ = {chances, chances};
}

Text Puzzle::attempt(std::string_view line,
                     const std::function<bool(std::string_view)>& is_listed_word) {
    if (line.empty())
        return {"Type a letter or the whole word.", Tone::advice};
    const auto typed = spell(line);
    const auto typed_letters = count_letters(line);
    const auto judgement = answer_.judge(line);
    const bool stray_punctuation =
        typed_letters < 2 && length_of(typed) > typed_letters && !judgement.is_right();
    if (stray_punctuation ||
        !std::ranges::all_of(typed, [&](const Glyph& glyph) { return may_be_typed(glyph); }))
        return {"Use letters only.", Tone::advice};
    if (judgement.is_right()) {
        spend_chance(line);
        for (std::size_t position = 0; position < tiles_.size(); ++position)
            if (tiles_[position].kind == Tile::Kind::blank)
                reveal(position, Tile::Kind::found);
        return judgement.remark.empty() ? Text{} : Text{judgement.remark, Tone::advice};
    }
    const auto key = answer_key(line);
    if (std::ranges::any_of(tried_, [&](const auto& tried) { return answer_key(tried) == key; }))
        return {"You have tried that already.", Tone::advice};
    if (typed_letters == 1 && letters() > 1)
        return attempt_letter(typed.front());
    return wrong_word(line, judgement, is_listed_word);
}

int Puzzle::hidden_count() const {
    return static_cast<int>(std::ranges::count(tiles_, Tile::Kind::blank, &Tile::kind));
}

bool Puzzle::may_be_typed(const Glyph& glyph) const {
    return glyph.is_letter() || is_joiner(glyph.shown) ||
           entry_.word.find(glyph.shown) != std::string::npos;
}

bool Puzzle::has_length_of(std::string_view word) const {
    // "Straße" has six letters, and "strasse" is its length too.
    const auto key_length = [](std::string_view text) {
        return graphemes(answer_key(text)).size();
    };
    return std::ranges::any_of(answer_.forms(), [&](const Answer::Form& form) {
        return form.is_shown && (count_letters(word) == count_letters(form.word) ||
                                 key_length(word) == key_length(form.word));
    });
}

bool Puzzle::fits_tiles(std::string_view word) const {
    auto typed = spell(word);
    std::erase_if(typed, [](const Glyph& glyph) { return !glyph.is_letter(); });
    if (length_of(typed) != letters())
        return false;
    auto next = typed.begin();
    for (std::size_t position = 0; position < tiles_.size(); ++position) {
        const auto& character = answer_.shown()[position];
        if (!character.is_asked)
            continue;
        if (tiles_[position].kind != Tile::Kind::blank && next->key != character.glyph.key)
            return false;
        ++next;
    }
    return true;
}

void Puzzle::spend_chance(std::string_view line) {
    tried_.push_back(to_lower(line));
    --chances_.value;
}

void Puzzle::reveal(std::size_t position, Tile::Kind kind) {
    tiles_[position] = {kind, answer_.shown()[position].glyph.shown};
}

Text Puzzle::attempt_letter(const Glyph& letter) {
    int filled = 0;
    bool on_screen = false;
    for (std::size_t position = 0; position < tiles_.size(); ++position) {
        if (!stands_for(letter, answer_.shown()[position].glyph))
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
    if (filled == 0) {
        ++wrong_entries_;
        return {"There is no " + name + '.', Tone::bad};
    }
    return solved() ? Text{} : Text{name + " fills " + count_of(filled, "blank") + '.', Tone::good};
}

Text Puzzle::wrong_word(std::string_view line, const Judgement& judgement,
                        const std::function<bool(std::string_view)>& is_listed_word) {
    const auto remark = judgement.remark.empty() ? "" : ' ' + judgement.remark;
    if (judgement.verdict != Judgement::Verdict::wrong_article) {
        const auto word = answer_.without_article(line);
        if (!has_length_of(word))
            return {"The word has " + count_of(letters(), "letter") + ", not " +
                        std::to_string(count_letters(word)) + '.',
                    Tone::advice};
        if (!spared_a_listed_word_ && is_listed_word && fits_tiles(word) &&
            is_listed_word(answer_key(word))) {
            spared_a_listed_word_ = true;
            tried_.push_back(to_lower(line));
            return {to_upper(line) + " fits, but it is another word." + remark, Tone::advice};
        }
    }
    spend_chance(line);
    ++wrong_entries_;
    return {"It is not " + to_upper(line) + '.' + remark, Tone::bad};
}

} // namespace lexicade::vocab
