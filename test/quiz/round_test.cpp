#include "lexicade/quiz/round.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/typing.hpp"
#include "lexicade/quiz/word_board.hpp"

#include "support/cases.hpp"
#include "support/dictionary.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <ctime>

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
    auto dictionary = test::dictionary_with({});
    return {Round({}, {{}, {word, "a clue"}}, manner, random, dictionary)};
}

/// The first word of the list.
Asked ask_from(const std::vector<Entry>& list, Manner manner = {.help = Help::none}) {
    Random random(1);
    auto dictionary = test::dictionary_with(list);
    return {Round({}, {{}, list.front()}, manner, random, dictionary), dictionary};
}

constexpr Manner in_a_test{.help = Help::none,
                           .limit = Manner::Limit::one_try,
                           .strictness = Strictness::strict,
                           .takes_letters = false};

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
    auto puzzle = ask_from({{"川; 河", "river"}}, {});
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
    CHECK(puzzle.attempt("der Hunde").text ==
          "The word has 4 letters, not 5. That is one letter off.");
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
    for (const auto limit : {Limit::chances, Limit::recall, Limit::one_try, Limit::none})
        CHECK(ask("dog", random, {.limit = limit}).submit("dog!").result == Attempt::Result::won);
    CHECK(ask("dog").round.copy("dog!", test::dictionary_with({})).result == Attempt::Result::won);
}

TEST_CASE("a missing accent does not win where it spells another word of the list") {
    const std::vector<Entry> list{{"schön", "lovely"}, {"schon", "already"}};
    auto asked = ask_from(list);
    CHECK(asked.round.copy("schon", asked.dictionary).result == Attempt::Result::free);
    CHECK(asked.attempt("schon").text ==
          "\"schon\" fits, but it is another word. An accent is missing or wrong.");
    CHECK(asked.submit("schoen").result == Attempt::Result::won);
    CHECK(ask_from({list[1], list[0]}).submit("schön").result == Attempt::Result::free);
    CHECK(ask_from({list[0]}).submit("schon").result == Attempt::Result::won);
    CHECK(ask_from({{"el papá", "dad"}, {"la papa, -s"}}).submit("papa").result ==
          Attempt::Result::free);
}

TEST_CASE("another word with the same clue costs nothing, and is right in a test") {
    const std::vector<Entry> list{{"start", "anfangen"},
                                  {"begin", "anfangen"},
                                  {"to commence", "beginnen; anfangen"},
                                  {"catch", "fangen"}};
    auto asked = ask_from(list);
    CHECK(asked.attempt("begin").text == "BEGIN means that too, but this is another word.");
    CHECK_SAYS(asked.attempt("commence").text, "means that too");
    CHECK_SAYS(asked.attempt("catch").text, "fits");
    CHECK(chances_used(asked) == 0);
    CHECK(asked.round.copy("begin", asked.dictionary).result == Attempt::Result::free);
    CHECK(ask_from(list, in_a_test).submit("begin").result == Attempt::Result::won);
    CHECK(ask_from(list, in_a_test).submit("catch").result == Attempt::Result::missed);
    CHECK(ask_from({{"start"}, {"begin"}}, in_a_test).submit("begin").result ==
          Attempt::Result::missed);
}

TEST_CASE("a reading wins outside tests, and the written form is shown") {
    const Entry cat{"猫", "cat", "", "māo"};
    CHECK(ask_from({cat}).attempt("māo").text == "It is written 猫.");
    CHECK(ask_from({cat}).attempt("mao").text == "It is written 猫. Mind the spelling: māo");
    CHECK(ask_from({cat}).submit("gou").result == Attempt::Result::wrong);
    CHECK(ask_from({cat}, in_a_test).submit("māo").result == Attempt::Result::free);
    CHECK(ask_from({{"残[のこ]す", "leave"}}).attempt("のこす").text == "It is written 残す.");
    CHECK(ask_from({{"残[のこ]す", "leave"}}, in_a_test).submit("のこす").result ==
          Attempt::Result::missed);
}

TEST_CASE("a script that the list never uses costs nothing, even in a test") {
    for (const auto& manner : {Manner{}, in_a_test}) {
        for (const char* line : {"ф", "сфлу", "cаke"}) {
            auto asked = ask_from({{"cake", "торт"}}, manner);
            CHECK_SAYS(asked.attempt(line).text, "script");
            CHECK(chances_used(asked) == 0);
        }
        CHECK(ask_from({{"cake", "a"}, {"торт", "b"}}, manner).submit("ф").result !=
              Attempt::Result::free);
    }
    CHECK(ask_from({{"торт", "cake"}}).submit("flip").result == Attempt::Result::flipped);
}

TEST_CASE("a word whose list is not at hand is judged by itself") {
    Dictionary none([](const ListId&) { return nullptr; }, {});
    Random random(1);
    Asked asked{Round({}, {{}, {"schön", "lovely"}}, {}, random, none), none};
    CHECK(asked.submit("ф").result == Attempt::Result::free);
    CHECK(asked.submit("xxxxx").result == Attempt::Result::wrong);
    CHECK(asked.submit("schon").result == Attempt::Result::won);
}

TEST_CASE("one letter off is told so, also when the length makes it free") {
    auto asked = ask("receive");
    CHECK(asked.attempt("receve").text == "The word has 7 letters, not 6. That is one letter off.");
    CHECK(asked.attempt("recieve").text == "It is not RECIEVE. That is one letter off.");
    CHECK(chances_used(asked) == 1);
}

TEST_CASE("a wrong number or a wrong sentence costs a chance") {
    auto asked = ask("12 months");
    CHECK(asked.attempt("21 months").text == "It is not 21 MONTHS. The number is wrong.");
    asked.attempt("13 months");
    CHECK(chances_used(asked) == 2);
    CHECK(ask("Tengo un gato").submit("Tengo un pato.").result == Attempt::Result::wrong);
}

TEST_CASE("a test shows digits and punctuation, and no optional part") {
    const auto tiles = [](const char* word) {
        return tiles_of(ask_from({{word, "x"}}, in_a_test));
    };
    CHECK(tiles("the 12 months") == "12 ______");
    CHECK(tiles("l'eau") == "___");
    CHECK(tiles("sich (auf etw.) freuen") == "____ ______");
    CHECK(tiles("Hallo, du!") == "_____, __!");
}

TEST_CASE("a word that is read whole has all its letters on the tiles") {
    const Entry saying{.word = "first come, first served", .clue = "in turn", .whole = true};
    auto asked = ask_from({saying});
    CHECK(tiles_of(asked) == "_____ ____, _____ ______");
    CHECK(solved_tiles(saying).size() == saying.word.size());
    CHECK(asked.submit("first come").result == Attempt::Result::free);
}

TEST_CASE("nothing overrules a right answer") {
    for (const auto& row : test::read_cases("quiz/cases/answers.txt")) {
        const bool strict = row.at(1) == "strict right";
        for (std::size_t i = 2; i < row.size() && (strict || row[1] == "right"); ++i) {
            // The line is a word of the list too, with the same clue.
            auto asked = ask_from({{row[0], "x"}, {row[i], "x"}}, strict ? in_a_test : Manner{});
            CHECK_MESSAGE(asked.submit(row[i]).result == Attempt::Result::won, row[i]);
        }
    }
    CHECK(ask("flip").submit("FLIP").result == Attempt::Result::won);
    CHECK(ask("/usr").submit("/USR").result == Attempt::Result::won);
}

TEST_CASE("only a list that is written from A to Z is shown in capitals") {
    const auto shown = [](const std::vector<Entry>& list) {
        auto asked = ask_from(list);
        const auto notice = asked.attempt("i").text;
        const auto finished = asked.submit(list[0].word).reply.finished.value();
        const auto tiles = layout::tile_lines(finished.question.tiles, {}, {80, 1, true});
        return std::string(trim(layout::text_of(tiles.at(0)))) + " | " + notice + " | " +
               layout::text_of(played_word_line(finished.event));
    };
    CHECK(shown({{"kedi", "cat"}, {"ışık"}}) == "k e d i | \"i\" fills 1 blank. | Won kedi: cat");
    CHECK(shown({{"şiir", "poem"}}) == "ş i i r | \"i\" fills 2 blanks. | Won şiir: poem");
    std::vector<Entry> english(30, {"dog"});
    english.front() = {"kid", "child"};
    english.back() = {"café"};
    CHECK(shown(english) == "K I D | I fills 1 blank. | Won KID: child");
}

TEST_CASE("Hebrew and Arabic tiles start on the right, and so does what is typed on them") {
    const auto row = [](const char* word, const char* typed, Area area, std::size_t index) {
        const auto tiles = typed_on(ask(word).round.question(), typed);
        auto text = decode_utf8(layout::text_of(layout::tile_lines(tiles, {}, area).at(index)));
        std::erase_if(text, [](char32_t character) {
            return character == ' ' || character == U'│' || character == U'║';
        });
        return encode_utf8(text);
    };
    CHECK(row("\u05D0\u05D1\u05D2", "", {80, 3, true}, 1) == "__\u05D0");
    CHECK(row("\u05D0\u05D1\u05D2", "\u05D0\u05D1", {80, 3, true}, 1) == "_\u05D1\u05D0");
    CHECK(row("\u0628\u064A\u062A 12", "", {80, 3, true}, 1) == "12__\u0628");
    CHECK(row("\u0628\u064A\u062A 12", "", {80, 1, true}, 0) == "12__\u0628");
    CHECK(row("\u05D0\u05D1\u05D2 \u05D3\u05D4", "", {4, 2, true}, 0) == "__\u05D0");
}

TEST_CASE("a list of 50,000 accented words is searched without judging each") {
    const auto syllables = split("bä ké lo mü ra sé ti nö pa du ße wi fa gé ho zu", ' ');
    std::vector<Entry> list;
    for (std::size_t number = 0; number < 50'000; ++number) {
        std::string word = "der ";
        for (std::size_t place = 0; place < 4; ++place)
            word += syllables[number >> (4 * place) & 15];
        list.push_back({word + ", -e", "a noun"});
    }
    const auto dictionary = test::dictionary_with(list);
    const ListedWord asked{{}, list.front()};
    // Times are compared, so that the speed of the machine and of the build does not matter.
    const auto start = std::clock();
    for (std::size_t place = 0; place < list.size(); place += 50)
        judge(Answer(list[place]), "kelomura");
    const auto to_judge_all = (std::clock() - start) * 50;

    const auto search_start = std::clock();
    CHECK(dictionary.has_other_word(asked, "kelomura"));
    CHECK(dictionary.has_other_spelt(asked, "kélomüra"));
    CHECK(dictionary.has_synonym(asked, "der kélomüra", Strictness::strict));
    CHECK_FALSE(dictionary.has_other_word(asked, "der"));
    CHECK((std::clock() - search_start) / 4 < to_judge_all / 10);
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
        const Answer answer(Entry{word});
        for (const auto& character : answer.shown())
            if (character.is_asked() && !by_letters.solved())
                by_letters.attempt(character.glyph.shown);
        return starts_unsolved && whole.solved() && by_letters.solved() &&
               by_letters.wrong_entries() == 0;
    };
    test::check_property("any notation", holds, 500);
}

} // namespace lexicade::quiz
