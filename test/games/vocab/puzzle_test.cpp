#include "lexicade/games/vocab/puzzle.hpp"

#include "support/cases.hpp"
#include "support/property.hpp"

namespace lexicade::vocab {
namespace {

Puzzle puzzle_of(const std::string& word, Help help = Help::first_letter) {
    Random random(1);
    return {{word}, random, help};
}

std::string tiles_of(const Puzzle& puzzle) {
    std::string text;
    for (const auto& tile : puzzle.tiles())
        text += tile.text;
    return text;
}

int chances_used(const Puzzle& puzzle) {
    return puzzle.chances().limit - puzzle.chances().value;
}

} // namespace

TEST_CASE("words are shown as cases/tiles.txt says") {
    for (const auto& row : test::read_cases("games/vocab/cases/tiles.txt")) {
        const auto bare = puzzle_of(row.at(0), Help::none);
        CHECK(tiles_of(bare) == row.at(1));
        CHECK(tiles_of(puzzle_of(row[0], Help::first_letter)) == row.at(2));
        CHECK(std::to_string(bare.letters()) == row.at(3));
        CHECK(bare.chances().value == bare.letters() + spare_chances);
    }
}

TEST_CASE("a seed shows the letters that it showed in release 1.0") {
    Random random(7);
    std::vector<std::string> shown;
    for (const char* word : {"ox", "abroad", "ice cream", "Straße", "молоко", "serendipity"})
        shown.push_back(tiles_of(Puzzle({word}, random)));
    CHECK(join(shown, " | ") == "_x | a_r___ | ___ c_ea_ | ___aß_ | _о___о | s__e_d_p___");
}

TEST_CASE("a word of one character shows nothing, and is typed whole") {
    auto puzzle = puzzle_of("川; 河", Help::two_fifths);
    CHECK(tiles_of(puzzle) == "_");
    CHECK(puzzle.attempt("火").text == "It is not 火.");
    CHECK(puzzle.attempt("河") == Text{});
    CHECK(tiles_of(puzzle) == "川");
}

TEST_CASE("a right answer says nothing, unless its spelling slipped") {
    CHECK(puzzle_of("le café").attempt("Café") == Text{});
    auto slipped = puzzle_of("le café");
    CHECK(slipped.attempt("cafe").text == "Mind the spelling: le café");
    CHECK(slipped.solved());
    CHECK(puzzle_of("ox").attempt("x") == Text{});
}

TEST_CASE("a wrong article costs a chance, whatever its length") {
    auto puzzle = puzzle_of("der Hund, -e");
    CHECK(puzzle.attempt("eine Hund").text == "It is not EINE HUND. The article is wrong.");
    CHECK(puzzle.attempt("der Hunde").text == "The word has 4 letters, not 5.");
    CHECK(puzzle.attempt("e").text == "Every E is already shown.");
    CHECK(chances_used(puzzle) == 1);
    puzzle.attempt("Hund");
    CHECK(puzzle.solved());
}

TEST_CASE("a letter with a mark that counts is another letter") {
    auto hindi = puzzle_of("काम", Help::none);
    hindi.attempt("क");
    CHECK(tiles_of(hindi) == "__");
    hindi.attempt("का");
    CHECK(tiles_of(hindi) == "का_");
    auto russian = puzzle_of("мойки", Help::none);
    russian.attempt("и");
    CHECK(tiles_of(russian) == "____и");
}

TEST_CASE("wrong entries are those that cost a chance and filled nothing") {
    auto puzzle = puzzle_of("cake");
    for (const char* line : {"a", "c", "", "7", "cakes"})
        puzzle.attempt(line);
    CHECK(puzzle.wrong_entries() == 0);
    CHECK(puzzle.attempt("cane").text == "It is not CANE. That is one letter off.");
    CHECK(puzzle.attempt("cold").text == "It is not COLD.");
    for (const char* line : {"x", "x", "cake"})
        puzzle.attempt(line);
    CHECK(puzzle.wrong_entries() == 3);
}

TEST_CASE("once a word, another listed word that fits the tiles costs nothing") {
    std::vector<std::string> asked;
    const auto is_listed = [&](std::string_view key) {
        asked.emplace_back(key);
        return key != "cxyz";
    };
    auto puzzle = puzzle_of("cake");
    for (const char* line : {"a", "bake", "cold", "cakes"})
        puzzle.attempt(line, is_listed);
    CHECK(asked.empty());
    CHECK(puzzle.attempt("Calm", is_listed) ==
          Text{"CALM fits, but it is another word.", Tone::advice});
    CHECK_SAYS(puzzle.attempt("calm", is_listed).text, "already");
    CHECK(chances_used(puzzle) == 3);
    puzzle.attempt("cart", is_listed);
    CHECK(chances_used(puzzle) == 4);
    CHECK(puzzle.wrong_entries() == 3);
    CHECK(join(asked, " ") == "calm");

    auto other = puzzle_of("the cake");
    other.attempt("cxyz", is_listed);
    CHECK(chances_used(other) == 1);
    CHECK_SAYS(other.attempt("the cave", is_listed).text, "another word. That is one letter off.");
    CHECK(asked.back() == "cave");
}

TEST_CASE("however a word is written, it wins as written and letter by letter") {
    const auto pieces = split("der|to|l'|ab|Hund|é|水|का|ß|f.|sb|2| | | |,|;|/|-|(|)|[|]|?|+", '|');
    const auto holds = [&](Random& random) {
        std::string text;
        for (auto count = 1 + random.below(10); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        const std::string word(trim(text));
        if (!is_playable_word(word))
            return true;
        Puzzle whole({word}, random);
        auto by_letters = whole;
        const bool starts_unsolved = !whole.solved();
        whole.attempt(word);
        const Answer answer(word);
        for (const auto& character : answer.shown())
            if (character.is_asked && !by_letters.solved())
                by_letters.attempt(character.glyph.shown);
        return starts_unsolved && whole.solved() && by_letters.solved() &&
               by_letters.wrong_entries() == 0;
    };
    test::check_property("any notation", holds, 500);
}

} // namespace lexicade::vocab
