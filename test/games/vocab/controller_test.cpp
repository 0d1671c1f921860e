#include "lexicade/games/vocab/controller.hpp"

#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/dictionary.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace lexicade::vocab {
namespace {

/// These tests leave the clock at zero.
struct Vocab {
    Controller controller;

    Reply submit(std::string_view line) { return controller.submit(line, {}); }
    Visible visible() const { return controller.visible(); }
};

Vocab game_on(const std::vector<Entry>& entries, std::uint64_t seed,
              const GameOptions& options = {}) {
    return {Controller({.options = options}, entries, Random(seed), test::dictionary_with({}))};
}

WordEvent word_in(const Reply& reply) {
    return std::get<WordEvent>(reply.events.at(0));
}

std::string pattern(const Vocab& game) {
    std::string text;
    for (const auto& tile : game.visible().word.question.tiles)
        text += tile.text;
    return text;
}

/// One word, with the first seed that shows it like this.
Vocab masked(const std::string& word, const std::string& wanted) {
    for (std::uint64_t seed = 0; seed < 5000; ++seed)
        if (auto game = game_on({{word}}, seed); pattern(game) == wanted)
            return game;
    throw std::runtime_error("no seed shows " + wanted);
}

/// Words of a and b alone, each with its number for a clue.
std::vector<Entry> numbered_words(int count) {
    std::vector<Entry> words;
    for (int number = 0; number < count; ++number) {
        std::string word;
        for (int bit = 0; bit < 6; ++bit)
            word += (number >> bit & 1) != 0 ? 'a' : 'b';
        words.push_back({word, std::to_string(number)});
    }
    return words;
}

std::string clue_on(const Vocab& game) {
    return join(game.visible().word.question.prompts, "");
}

Reply win_word(Vocab& game) {
    return game.submit(numbered_words(64).at(std::stoul(clue_on(game))).word);
}

Reply miss_word(Vocab& game) {
    Reply reply;
    for (char letter = 'c'; reply.events.empty(); ++letter)
        reply = game.submit(std::string(1, letter));
    return reply;
}

} // namespace

TEST_CASE("each entry uses a chance, and a right letter fills all its blanks") {
    auto game = masked("banana", "_a___a");
    CHECK(game.visible().chances.value == 9);
    game.submit("N");
    CHECK(pattern(game) == "_an_na");
    game.submit("x");
    game.submit("cabana");
    game.submit("a");
    CHECK(pattern(game) == "_anana");
    CHECK(game.visible().chances.value == 5);
    CHECK(game.visible().word.question.tried == std::vector<std::string>{"n", "x", "cabana", "a"});
}

TEST_CASE("some entries cost nothing, and get a reason") {
    auto game = masked("banana", "ba____");
    game.submit("x");
    game.submit("cabana");
    const std::vector<std::pair<std::string, std::string>> refused{
        {"", "Type a letter"},       {"X", "already"},
        {"Cabaña", "already"},       {"b", "already shown"},
        {"ban", "6 letters, not 3"}, {"7", "letters only"},
        {"banan4", "letters only"},  {"-", "letters only"},
        {"n!", "letters only"},      {"/hint", "Commands"}};
    for (const auto& entry : refused) {
        CHECK_SAYS(game.submit(entry.first).notice.text, entry.second);
        CHECK(game.visible().chances.value == 7);
    }
}

TEST_CASE("finishing on the last chance counts") {
    for (const std::string last : {"cake", "e", "z"}) {
        auto game = masked("cake", "c___");
        for (const char* letter : {"a", "k", "t", "u", "v", "w", "x"})
            game.submit(letter);
        REQUIRE(game.visible().chances.value == 1);
        CHECK(word_in(game.submit(last)).outcome == (last == "z" ? Outcome::missed : Outcome::won));
    }
}

TEST_CASE("case, accents and joiners need not be typed") {
    const std::vector<std::array<std::string, 3>> cases{{"café", "___é", "CAFE"},
                                                        {"cafe", "c___", "Café"},
                                                        {"ice cream", "ice _____", "icecream"},
                                                        {"o’clock", "o’c____", "o'clock"},
                                                        {"well-known", "wel_-_____", "well known"},
                                                        {"Straße", "St____", "strasse"},
                                                        {"Straße", "St____", "STRAẞE"},
                                                        {"молоко", "мо____", "МОЛОКО"},
                                                        {"H2O", "H2_", "h2o"}};
    for (const auto& entry : cases) {
        auto game = masked(entry[0], entry[1]);
        game.submit(entry[2]);
        CHECK_MESSAGE(game.visible().marks == 1, entry[2]);
    }
    CHECK(masked("ice cream", "ice _____").visible().word.question.letters == 8);
    auto game = masked("Straße", "_tr___");
    game.submit("s");
    CHECK(pattern(game) == "Str_ß_");
}

TEST_CASE("the fifth miss ends the game, in a row or not") {
    auto game = game_on(numbered_words(20), 1);
    for (int miss = 1; miss < 5; ++miss) {
        CHECK_FALSE(miss_word(game).over);
        CHECK(game.visible().missed.value == miss);
        win_word(game);
    }
    const auto reply = miss_word(game);
    REQUIRE(reply.over);
    CHECK(reply.final_marks->marks == 4);
    CHECK(std::get<Glossary>(reply.over->summary.at(1)).terms.size() == 5);
}

TEST_CASE("a flip is no mark and no miss, and uses the word's place") {
    auto game = game_on(numbered_words(20), 1);
    const auto clue = clue_on(game);
    CHECK(word_in(game.submit("FLiP")).entry.clue == clue);
    const auto board = game.visible();
    CHECK(board.word.place == "Word 2 of 20");
    CHECK(board.marks + board.missed.value == 0);
    CHECK(board.word.played.back().outcome == Outcome::flipped);
}

TEST_CASE("flip and quit can be answers") {
    CHECK(word_in(masked("flip", "f___").submit("flip")).outcome == Outcome::won);
    CHECK(word_in(masked("flip", "f___").submit("/flip")).outcome == Outcome::flipped);
    CHECK(word_in(masked("quit", "q___").submit("quit")).outcome == Outcome::won);
}

TEST_CASE("the pace compares the marks with the record's at the same time") {
    const auto words = numbered_words(20);
    Controller game({}, words, Random(1), test::dictionary_with({}),
                    FinalMarks{10, Milliseconds(100000)});
    CHECK_FALSE(game.visible().pace);
    game.submit(words[0].word, Milliseconds(4000));
    CHECK(game.visible().pace->marks_ahead == 1);
    game.submit("flip", Milliseconds(35000));
    CHECK(game.visible().pace->marks_ahead == -2);
}

TEST_CASE("a run of right answers is noticed") {
    auto game = game_on(numbered_words(20), 1);
    win_word(game);
    CHECK(win_word(game).notice.text == "Right!");
    CHECK_SAYS(win_word(game).notice.text, "3 in a row");
    game.submit("flip");
    CHECK(win_word(game).notice.text == "Right!");
}

TEST_CASE("a hidden clue is still the meaning shown afterwards") {
    auto game = game_on({{"cake", "baked"}}, 1, {{"no-clues", ""}});
    CHECK(clue_on(game).empty());
    CHECK(word_in(game.submit("flip")).entry.clue == "baked");
}

TEST_CASE("VocEnhancer's worked example is what the game does") {
    const auto page = help_page();
    const auto& example = std::get<Glossary>(page.at(1));
    auto game = masked("banana", "_a___a");
    CHECK_SAYS(example.caption, "BANANA, shown as _ A _ _ _ A, you have " +
                                    count_of(game.visible().chances.value, "chance"));
    for (const auto& step : example.terms) {
        const auto before = std::ranges::count(pattern(game), '_');
        const auto reply = game.submit(step.name);
        const auto outcome = !reply.events.empty() && game.visible().marks == 1
                                 ? "earns the mark"
                                 : "leaves " + count_of(game.visible().chances.value, "chance");
        CHECK(step.meaning ==
              "fills " + count_of(before - std::ranges::count(pattern(game), '_'), "blank") +
                  ", and " + outcome);
    }
}

} // namespace lexicade::vocab
