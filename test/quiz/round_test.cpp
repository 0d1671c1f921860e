#include "lexicade/quiz/round.hpp"

#include "support/cases.hpp"
#include "support/dictionary.hpp"
#include "support/property.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

/// A round, and the other words of its list.
struct Asked {
    Round round;
    Dictionary dictionary = test::dictionary_with({});

    Attempt submit(std::string_view line) { return round.submit(line, dictionary); }
    Text attempt(std::string_view line) { return submit(line).reply.notice; }
    bool solved() const {
        return std::ranges::count(round.question().tiles, Tile::Kind::blank, &Tile::kind) == 0;
    }
    Gauge chances() const { return round.chances(); }
    int wrong_entries() const { return round.event().wrong_entries; }
};

Asked ask(const std::string& word, Random& random, Manner manner = {}) {
    return {Round({}, {{}, {word, "a clue"}}, manner, random)};
}

Asked ask(const std::string& word, Help help = Help::first_letter) {
    Random random(1);
    return ask(word, random, {.help = help});
}

std::string tiles_of(const Asked& asked) {
    std::string text;
    for (const auto& tile : asked.round.question().tiles)
        text += tile.text;
    return text;
}

int chances_used(const Asked& asked) {
    return asked.chances().limit - asked.chances().value;
}

} // namespace

TEST_CASE("two fifths of the letters are shown, rounded down, and at least one") {
    const std::vector<int> shown{1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5};
    for (int letters = 2; letters <= 14; ++letters)
        CHECK(letters_shown(letters) == shown[letters - 2]);
}

TEST_CASE("any word is masked truly, and its letters finish it") {
    test::check_property("masking", [](Random& random) {
        std::string word(2 + random.below(39), 'a');
        for (auto& letter : word)
            letter = static_cast<char>('a' + random.below(26));
        auto puzzle = ask(word, random);
        int blanks = 0;
        for (std::size_t i = 0; i < word.size(); ++i) {
            const auto text = tiles_of(puzzle).substr(i, 1);
            blanks += text == "_" ? 1 : 0;
            if (text != "_" && text != word.substr(i, 1))
                return false;
        }
        const int chances = puzzle.chances().value;
        for (const char letter : word)
            if (!puzzle.solved())
                puzzle.attempt(std::string(1, letter));
        return blanks == length_of(word) - letters_shown(length_of(word)) &&
               chances == blanks + 5 && puzzle.solved() && puzzle.chances().value >= 5;
    });
}

TEST_CASE("words are shown as cases/tiles.txt says") {
    for (const auto& row : test::read_cases("quiz/cases/tiles.txt")) {
        const auto bare = ask(row.at(0), Help::none);
        CHECK(tiles_of(bare) == row.at(1));
        CHECK(tiles_of(ask(row[0], Help::first_letter)) == row.at(2));
        CHECK(std::to_string(bare.round.question().letters) == row.at(3));
        CHECK(bare.chances().value == bare.round.question().letters + spare_chances);
    }
}

TEST_CASE("a seed shows the letters that it showed in release 1.0") {
    Random random(7);
    std::vector<std::string> shown;
    for (const char* word : {"ox", "abroad", "ice cream", "Straße", "молоко", "serendipity"})
        shown.push_back(tiles_of(ask(word, random)));
    CHECK(join(shown, " | ") == "_x | a_r___ | ___ c_ea_ | ___aß_ | _о___о | s__e_d_p___");
}

TEST_CASE("a word of one character shows nothing, and is typed whole") {
    auto puzzle = ask("川; 河", Help::two_fifths);
    CHECK(tiles_of(puzzle) == "_");
    CHECK(puzzle.attempt("火").text == "It is not 火.");
    CHECK(puzzle.attempt("河").text.empty());
    CHECK(tiles_of(puzzle) == "川");
}

TEST_CASE("a right answer says nothing, unless its spelling slipped") {
    CHECK(ask("le café").attempt("Café").text.empty());
    auto slipped = ask("le café");
    CHECK(slipped.attempt("cafe").text == "Mind the spelling: le café");
    CHECK(slipped.solved());
    CHECK(ask("ox").attempt("x").text.empty());
}

TEST_CASE("a wrong article costs a chance, whatever its length") {
    auto puzzle = ask("der Hund, -e");
    CHECK(puzzle.attempt("eine Hund").text == "It is not EINE HUND. The article is wrong.");
    CHECK(puzzle.attempt("der Hunde").text == "The word has 4 letters, not 5.");
    CHECK(puzzle.attempt("e").text == "Every E is already shown.");
    CHECK(chances_used(puzzle) == 1);
    puzzle.attempt("Hund");
    CHECK(puzzle.solved());
}

TEST_CASE("a letter with a mark that counts is another letter") {
    auto hindi = ask("काम", Help::none);
    hindi.attempt("क");
    CHECK(tiles_of(hindi) == "__");
    hindi.attempt("का");
    CHECK(tiles_of(hindi) == "का_");
    auto russian = ask("мойки", Help::none);
    russian.attempt("и");
    CHECK(tiles_of(russian) == "____и");
}

TEST_CASE("wrong entries are those that cost a chance and filled nothing") {
    auto puzzle = ask("cake");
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
    const auto listed = test::dictionary_with({{"bake"}, {"cold"}, {"calm"}, {"cart"}, {"cave"}});
    Asked puzzle{ask("cake").round, listed};
    for (const char* line : {"a", "bake", "cold", "cakes"})
        puzzle.attempt(line);
    CHECK(chances_used(puzzle) == 3);
    CHECK(puzzle.attempt("Calm") == Text{"CALM fits, but it is another word.", Tone::advice});
    CHECK_SAYS(puzzle.attempt("calm").text, "already");
    CHECK(chances_used(puzzle) == 3);
    puzzle.attempt("cart");
    CHECK(chances_used(puzzle) == 4);
    CHECK(puzzle.wrong_entries() == 3);

    Asked other{ask("the cake").round, listed};
    other.attempt("cxyz");
    CHECK(chances_used(other) == 1);
    CHECK_SAYS(other.attempt("the cave").text, "another word. That is one letter off.");
}

TEST_CASE("a right answer wins with punctuation added, however it is asked") {
    using Limit = Manner::Limit;
    Random random(1);
    for (const auto limit : {Limit::chances, Limit::two_wrong_entries, Limit::one_try, Limit::none})
        CHECK(ask("dog", random, {.limit = limit}).submit("dog!").result == Attempt::Result::won);
    CHECK(ask("dog").round.copy("dog!").result == Attempt::Result::won);
}

TEST_CASE("the reply that ends a word carries it whole, and tells found letters from revealed") {
    using Kind = Tile::Kind;
    auto cake = ask("cake");
    CHECK_FALSE(cake.submit("k").reply.finished);
    const auto finished = cake.submit("flip").reply.finished.value();
    CHECK(finished.event.outcome == Outcome::flipped);
    const Question expected{.tiles = {{Kind::given, "c"},
                                      {Kind::revealed, "a"},
                                      {Kind::found, "k"},
                                      {Kind::revealed, "e"}},
                            .letters = 4,
                            .prompts = {"a clue"},
                            .tried = {"k"}};
    CHECK(finished.question == expected);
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
        auto whole = ask(word, random);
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

} // namespace lexicade::quiz
