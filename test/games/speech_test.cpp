#include "lexicade/games/vocab/options.hpp"

#include "games/learn/lessons.hpp"
#include "support/check.hpp"

namespace lexicade::test {
namespace {

std::string spoken(Arcade& arcade) {
    const auto utterance = arcade.session->take_speech();
    return utterance ? utterance->text + " in " + utterance->language : "nothing";
}

} // namespace

TEST_CASE("a word is said on its card or after its answer, and never while it is asked") {
    Arcade arcade;
    arcade.settings.has_voice = true;
    arcade.open_lesson("der Hund, -e\tdog\nsofa/couch\ta seat\n");
    CHECK_SAYS(arcade.say("/say"), "There is no word to say yet.");
    arcade.say("Hund");
    CHECK(spoken(arcade) == "nothing");
    CHECK_SAYS(arcade.say("/say"), "The voice is English.");
    CHECK(spoken(arcade) == "der Hund in en-us");
    arcade.say("flip");
    arcade.say("/say");
    CHECK(spoken(arcade) == "sofa in en-us");
    arcade.say("");
    arcade.say("/say");
    CHECK(spoken(arcade) == "der Hund in en-us");
}

TEST_CASE("dictation says each word once it is in view, and has tables of its own") {
    Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::moving;
    arcade.settings = {.name = "Al", .options = {{listen_option, ""}}, .has_voice = true};
    arcade.open_menu();
    arcade.say("3");
    CHECK(spoken(arcade) == "nothing");
    arcade.say("");
    const auto first = arcade.dealt();
    CHECK(arcade.session->take_speech() == Utterance{first.word, "en-us", first.pronunciation});
    arcade.say(first.word);
    CHECK(spoken(arcade) == "nothing");
    arcade.session->end_effect(arcade.now);
    CHECK(spoken(arcade) == arcade.answer() + " in en-us");
    arcade.say("/quit");
    CHECK(arcade.top_ten("expert").empty());
    CHECK(arcade.top_ten("expert-listen").size() == 1);
}

TEST_CASE("a dictated test shows no letter of a word that has no clue") {
    Arcade arcade;
    arcade.settings = {.options = {{listen_option, ""}, {vocab::test_option, ""}},
                       .has_voice = true};
    arcade.open_vocab("zygomorphy\n");
    CHECK(std::ranges::count(arcade.screen(), '_') == 10);
    CHECK(spoken(arcade) == "zygomorphy in en-us");
}

TEST_CASE(
    "a list is spoken in its language: Japanese by its kana, and a reversed one by its word") {
    Arcade arcade;
    arcade.settings = {.options = {{listen_option, ""}}, .has_voice = true};
    const std::string list = "残[のこ]す\tto leave\n";
    arcade.open_menu();
    const auto id = arcade.add_list(list);
    arcade.context->store.remember({set_language(id, "ja")}, arcade.now);
    for (const auto& direction : {id, id.turned()}) {
        arcade.session.emplace(*arcade.context, arcade.context->new_spec(learn_id, direction),
                               arcade.mode, arcade.now);
        CHECK(spoken(arcade) == "のこす in ja");
    }
}

TEST_CASE("with no voice, the game says what to install") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    arcade.say("flip");
    CHECK_SAYS(arcade.say("/say"), "To hear words, install espeak-ng.");
    CHECK(spoken(arcade) == "nothing");
    arcade.open_menu();
    arcade.say("i");
    arcade.say("1");
    CHECK_SAYS(arcade.say("h"), "there is no voice to listen to: install espeak-ng");
}

} // namespace lexicade::test
