#include "lexicade/games/cougars/narration.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/layout/tiles.hpp"

namespace lexicade::cougars {
namespace {

std::string tell_letters(const Sheet& sheet) {
    std::vector<std::string> in;
    std::vector<std::string> out;
    for (const char32_t letter : sheet.alphabet)
        if (const auto status = sheet.status_of(letter); status != Status::open)
            (status == Status::out || status == Status::noted_out ? out : in)
                .push_back(to_upper(letter_with_code(letter)));
    return "Letters in: " + (in.empty() ? "none" : join(in, ", ")) +
           ". Letters out: " + (out.empty() ? "none" : join(out, ", ")) + '.';
}

} // namespace

std::vector<Tile> secret_tiles(const Sheet& sheet) {
    std::vector<Tile> tiles(sheet.length);
    for (const auto& [place, letter] : sheet.notes.pins)
        if (const auto status = sheet.status_of(letter);
            status == Status::noted_in || status == Status::in)
            tiles[place] = {Tile::Kind::given, letter_with_code(letter)};
    if (sheet.proof)
        for (const auto& [place, letter] : sheet.proof->places)
            tiles[place] = {Tile::Kind::found, letter_with_code(letter)};
    return tiles;
}

std::string tell_guess(const ScoredGuess& guess) {
    auto told = to_upper(guess.word) + ": " + guess.turn.result.text() + '.';
    if (guess.words_left && !guess.wins())
        told += " That leaves " + count_of(*guess.words_left, "word") + '.';
    return told;
}

std::vector<Passage> narrate(const Sheet& sheet, const std::string& commands) {
    using When = Passage::When;
    std::vector<std::string> guesses;
    guesses.reserve(sheet.guesses.size());
    for (const auto& guess : sheet.guesses)
        guesses.push_back(tell_guess(guess));
    return {
        {When::on_arrival, "The secret has " + count_of(sheet.length, "letter") + ", none twice."},
        {When::on_arrival_or_change, layout::pattern_of(secret_tiles(sheet))},
        {When::only_if_asked, layout::pattern_in_words(secret_tiles(sheet))},
        {When::on_arrival, "A cat is a right letter in the right place; a cougar is a right letter "
                           "in the wrong place."},
        {When::on_arrival, commands},
        {When::on_arrival, join(guesses, "\n")},
        {When::on_change, tell_letters(sheet)},
    };
}

} // namespace lexicade::cougars
