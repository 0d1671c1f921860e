#include "lexicade/core/text.hpp"
#include "lexicade/quiz/meanings.hpp"

#include "games/learn/lessons.hpp"
#include "support/check.hpp"

#include <span>

namespace lexicade::test {
namespace {

constexpr const char* animals = "Hund\tdog\nKatze\tcat\nPferd\thorse\nKuh\tcow\nMaus\tmouse\n";

/// The number that the meaning has on the screen.
int number_of(const Arcade& arcade, const std::string& meaning) {
    const auto screen = arcade.screen();
    return screen.at(screen.find(": " + meaning + '\n') - 1) - '0';
}

/// The words that are offered beside the first, on any of several seeds.
std::string decoys_among(const std::vector<Entry>& entries,
                         const quiz::EnglishWords& english = {}) {
    std::vector<const Entry*> others;
    for (const auto& entry : std::span(entries).subspan(1))
        others.push_back(&entry);
    std::set<std::string> words;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        for (const Entry* decoy : quiz::decoys_for(entries.front(), others, english, random))
            words.insert(decoy->word);
    }
    return join({words.begin(), words.end()}, " ");
}

} // namespace

TEST_CASE("a new word that is picked rightly rests for seven days, and is not yet known") {
    Arcade arcade;
    open_lesson_with(arcade, animals, {{"choose", ""}});
    CHECK_SAYS(arcade.screen(), "New word 1 is Hund.\n1: ");
    for (const char* line : {"", "0", "5", "dog", "Hund"})
        CHECK_SAYS(arcade.say(line), "Type a number from 1 to 4.");
    CHECK_SAYS(arcade.say(std::to_string(number_of(arcade, "dog"))), "Right!");
    CHECK_FALSE(only_card(arcade).known);
    CHECK(only_card(arcade).due_date() == arcade.now.today + days(7));
}

TEST_CASE("a wrong pick is a miss, and the word is taught") {
    Arcade arcade;
    open_lesson_with(arcade, animals, {{"choose", ""}});
    CHECK_SAYS(arcade.say(std::to_string(number_of(arcade, "dog") % 4 + 1)),
               "You picked another meaning.\nA word to learn: Hund");
    CHECK(only_card(arcade).is_due(arcade.now.today));
}

TEST_CASE("the right meaning may stand in any place") {
    std::set<int> places;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Arcade arcade;
        arcade.settings.seed = seed;
        open_lesson_with(arcade, animals, {{"choose", ""}});
        places.insert(number_of(arcade, "dog"));
    }
    CHECK(places == std::set{1, 2, 3, 4});
}

TEST_CASE("a word is typed after all if its list has fewer than four meanings") {
    Arcade arcade;
    open_lesson_with(arcade, "Hund\tdog\nKatze\tcat\nKöter\tdog\nKuh\tcow\n", {{"choose", ""}});
    CHECK_SAYS(arcade.screen(), "New word 1 has 4 letters");
}

TEST_CASE("wrong meanings have the word's part of speech, and none also fits") {
    CHECK(decoys_among({{"terse", "(adj.) using few words"},
                        {"laconic", "(adj.) sparing with words"},
                        {"curt", "(adj.) rudely terse"},
                        {"abate", "(v.) to die down"},
                        {"arid", "(adj.) dry"},
                        {"bogus", "(adj.) false"},
                        {"deft", "(adj.) nimble"}}) == "arid bogus deft");
    CHECK(decoys_among({{"das Sofa", "sofa, couch"},
                        {"die Couch", "the couch"},
                        {"laufen", "to run"},
                        {"rot", "red"},
                        {"der Hund", "dog"},
                        {"die Kuh", "cow"},
                        {"das Ei", "egg"}}) == "das Ei der Hund die Kuh");
}

TEST_CASE("two meanings are kept apart if the words in them are explained alike") {
    const Entry plump{"plump", "(adj.) round and fat"};
    const Entry stout{"stout", "(adj.) fat and solid"};
    CHECK(decoys_among({{"rotund", "plump"},
                        {"portly", "stout"},
                        {"arid", "dry"},
                        {"bogus", "false"},
                        {"deft", "nimble"}},
                       {{"plump", &plump}, {"stout", &stout}}) == "arid bogus deft");
}

TEST_CASE("an offered meaning has neither its label nor its word") {
    CHECK(quiz::offered_meaning({"ring", "(n.) [rɪŋ] a ring for a finger"}) ==
          "a ___ for a finger");
}

} // namespace lexicade::test
