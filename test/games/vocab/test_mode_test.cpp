#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/opener.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade::vocab {
namespace {

using test::Arcade;

void open_test(Arcade& arcade, const std::string& list) {
    arcade.settings.name = "Al";
    arcade.open_menu();
    auto spec = arcade.context->new_spec(game_id, arcade.add_list(list));
    spec.options = {{test_option, ""}};
    arcade.session.emplace(*arcade.context, spec, arcade.mode, arcade.now);
    arcade.say("");
}

} // namespace

TEST_CASE("a test shows no letters, and counts articles and accents") {
    const std::vector<std::pair<std::string, bool>> answers{
        {"le café", true}, {"LE CAFÉ", true}, {"café", false}, {"le cafe", false}, {"c", false}};
    for (const auto& answer : answers) {
        Arcade arcade;
        open_test(arcade, "le café\tcoffee\n");
        CHECK_SAYS(arcade.screen(), "\n_ _ _ _\ncoffee\nType it with its article.\n");
        CHECK_SAYS(arcade.say(""), "Type the whole answer");
        CHECK_SAYS(arcade.say(answer.first),
                   answer.second ? "1 of 1 right"
                                 : "You wrote " + answer.first + "; the answer is le café.");
    }
}

TEST_CASE("in a test, a word with no clue shows its letters as in a game") {
    Arcade arcade;
    open_test(arcade, "zygomorphy\n");
    CHECK(std::ranges::count(arcade.screen(), '_') == 6);
}

TEST_CASE("a sentence in the results keeps its own ending") {
    Arcade arcade;
    open_test(arcade, "Wie geht's?\tHow are you?\n");
    const auto told = arcade.say("Wie bitte");
    CHECK_SAYS(told, "the answer is Wie geht's?");
    CHECK_FALSE(test::contains(told, "?."));
}

TEST_CASE("a test asks every word once, past the fifth miss, and has a table of its own") {
    std::string list;
    for (char letter = 'a'; letter <= 'y'; ++letter)
        list += std::string{'w', letter} + "\tnumber " + std::to_string(letter) + '\n';
    Arcade arcade;
    open_test(arcade, list);
    int asked = 0;
    for (; arcade.view().screen == Screen::playing; ++asked)
        arcade.say("wa");
    CHECK(asked == 25);
    CHECK_SAYS(arcade.screen(), "1 of 25 right");
    CHECK(arcade.context->store.tables().at(0).ends_with("-test"));
}

TEST_CASE("the menu's Lists narrows to a list, and plays it in either direction") {
    Arcade arcade;
    arcade.open_menu();
    CHECK_SAYS(arcade.say("i"), "5: Add a file.");
    arcade.say("");
    arcade.context->catalogue.named().save({ListId::Kind::named, "Français"},
                                           {{Entry{"chat", "cat"}}});
    arcade.say("i");
    CHECK(arcade.say("CAIS") == "1: Français. Your own list.\n");
    CHECK_SAYS(arcade.say("1"), "Français: 1 word, 0 known");
    arcade.say("r");
    arcade.say("t");
    CHECK(arcade.view().title == "Test, Français, reversed");
    arcade.say("");
    CHECK_SAYS(arcade.say("cat"), "1 mark in");
}

TEST_CASE("a list that cannot be read is reported, and the menu stays") {
    Arcade arcade;
    arcade.home.write("data/lists/spoilt.tsv", "# lexicade list 1: spoilt\n");
    arcade.open_menu();
    arcade.say("i");
    CHECK_SAYS(arcade.say("1"), "spoilt.tsv: ");
    CHECK(arcade.view().title == "Lists");
}

} // namespace lexicade::vocab
