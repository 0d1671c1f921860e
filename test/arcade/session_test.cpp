#include "lexicade/arcade/session.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/cougars/options.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

#include <set>

namespace lexicade {
namespace {

using test::Arcade;

std::string record_screen(Arcade& arcade, const char* level) {
    arcade.open_menu();
    return arcade.say(level);
}

/// From the menu: wins that many words of a level in that time, and leaves.
std::string play_level(Arcade& arcade, const char* level, int marks, int milliseconds) {
    record_screen(arcade, level);
    arcade.say("");
    arcade.wait(milliseconds);
    for (int mark = 0; mark < marks; ++mark)
        arcade.say(arcade.answer());
    return arcade.say("/quit");
}

/// Another window that opens the same spec has the same secret, and can give up to see it.
std::string secret_of(Arcade& arcade, const GameSpec& spec) {
    auto context = arcade.new_context();
    const auto over = open_game(context, spec, arcade.now).controller->submit("/giveup", {}).over;
    const auto told = std::get<Text>(over->summary.front()).text;
    return told.substr(told.rfind(' ') + 1, cougars::options_of(spec).length);
}

/// Plays again at three letters, and returns the new secret.
std::string next_secret(Arcade& arcade) {
    arcade.say("y");
    return secret_of(arcade, arcade.context->last_opened.at({"cougars", cougars::secrets_list(3)}));
}

} // namespace

TEST_CASE("a record stands until more marks, or the same in less time, beat it") {
    Arcade arcade;
    CHECK_SAYS(record_screen(arcade, "1"), "No record yet");
    play_level(arcade, "1", 2, 9000);
    arcade.say("Ann");
    CHECK_SAYS(record_screen(arcade, "1"), "Record: Ann, 2 marks in 9.0s");

    play_level(arcade, "1", 2, 9001);
    arcade.say("Slow");
    play_level(arcade, "1", 2, 9000);
    arcade.say("Tied");
    CHECK_SAYS(record_screen(arcade, "1"), "Record: Ann");

    CHECK_SAYS(play_level(arcade, "1", 2, 8999), "New record!");
    CHECK_SAYS(arcade.say("Fast"), "Number 1 is Fast, with 2 marks in 8.9s on 2027-03-01. That is");
    CHECK_SAYS(record_screen(arcade, "1"), "Record: Fast");
    CHECK_SAYS(record_screen(arcade, "2"), "No record yet");
    CHECK_SAYS(record_screen(arcade, "3"), "No record yet");
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Beginner. Record 2 in 8s by Fast");
}

TEST_CASE("the clock runs from Enter, and not during a pause or help") {
    Arcade arcade;
    record_screen(arcade, "1");
    CHECK_FALSE(arcade.session->until_next_tick(arcade.now));
    arcade.wait(60000);
    arcade.say("");
    arcade.wait(1300);
    CHECK(arcade.session->until_next_tick(arcade.now) == Milliseconds(700));

    arcade.session->escape(arcade.now);
    CHECK(arcade.view().screen == Screen::paused);
    arcade.wait(60000);
    arcade.say("?");
    arcade.say("");
    CHECK(arcade.view().screen == Screen::paused);
    arcade.session->escape(arcade.now);
    arcade.say("/help");
    arcade.wait(60000);
    CHECK_FALSE(arcade.session->until_next_tick(arcade.now));
    CHECK_SAYS(arcade.say(arcade.answer()), "Marks 1");

    arcade.now.today = test::day("1999-01-01");
    arcade.wait(700);
    CHECK(arcade.view().seconds == 2);
}

TEST_CASE("a deal is twenty different words, or all of a shorter list") {
    for (const int size : {3, 20, 64}) {
        std::string list;
        for (int word = 0; word < size; ++word)
            list += std::string{'w', static_cast<char>('a' + word / 8),
                                static_cast<char>('a' + word % 8), '\n'};
        Arcade arcade;
        arcade.open_vocab(list);
        int turns = 0;
        for (; arcade.view().screen == Screen::playing; ++turns)
            arcade.say("flip");
        CHECK(turns == std::min(size, 20));
        CHECK(std::ssize(test::progress_of(arcade.history()).cards()) == turns);
    }
}

TEST_CASE("another listed word that fits the tiles is free, once a word") {
    Arcade arcade;
    arcade.settings.seed = 0;
    do {
        ++*arcade.settings.seed;
        arcade.open_vocab("bake\tto cook in an oven\n");
    } while (!test::contains(arcade.screen(), "_ _ _ e"));
    CHECK_SAYS(arcade.say("lake"), "Chances 8");
    CHECK_SAYS(arcade.say("cake"), "Chances 7");
}

TEST_CASE("the status says the pattern in words") {
    Arcade arcade;
    arcade.settings.seed = 42;
    arcade.open_vocab("zebra\nhorse\ngiraffe\nelephant\n");
    CHECK_SAYS(arcade.say("/status"), "h, 2 blanks, s, 1 blank\nh _ _ s _\n");
}

TEST_CASE("the name offered is the last one used, else the login") {
    Arcade arcade;
    CHECK_SAYS(play_level(arcade, "1", 1, 1), "Enter for login");
    CHECK_SAYS(arcade.say(std::string(21, 'x')), "at most 20 characters");
    CHECK_SAYS(arcade.say("/flip"), "cannot start with a slash");
    arcade.say("Zoë");
    CHECK_SAYS(play_level(arcade, "2", 1, 1), "Enter for Zoë");
    arcade.say("");
    CHECK(arcade.top_ten("average").at(0).name == "Zoë");

    arcade.settings.name = "Given";
    play_level(arcade, "3", 1, 1);
    CHECK(arcade.view().screen == Screen::result);
    CHECK(arcade.top_ten("expert").at(0).name == "Given");
}

TEST_CASE("only a game that enters the top ten asks for a name") {
    Arcade arcade;
    play_level(arcade, "1", 0, 1);
    CHECK(arcade.view().screen == Screen::result);
    CHECK(arcade.context->store.tables().empty());

    std::string table;
    for (int rank = 0; rank < 10; ++rank)
        table += "5\t1\tAl\t2027-01-01\n";
    const auto path = arcade.home.write("scores/beginner.tsv", table);
    play_level(arcade, "1", 1, 7);
    CHECK(arcade.view().screen == Screen::result);
    CHECK(test::read_file(path) == table + "1\t7\tlogin\t2027-03-01\n");
}

TEST_CASE("a score that is saved while the name is typed takes its place in the ranking") {
    Arcade arcade;
    const auto first = play_level(arcade, "1", 1, 2000);
    CHECK_SAYS(first, "a new record!");
    CHECK_LACKS(first, "New record!");
    arcade.home.write("scores/beginner.tsv", "9\t1000\tQuick\t2027-03-01\n");
    const auto told = arcade.say("Ann");
    CHECK_SAYS(told, "number 2 in the top ten");
    CHECK_SAYS(told, "Number 1 is Quick");
}

TEST_CASE("a seed on a shipped list is practice, and no clues is a table of its own") {
    Arcade arcade;
    arcade.settings = {.seed = 5, .name = "Al"};
    play_level(arcade, "1", 1, 1);
    CHECK(arcade.top_ten("beginner").empty());

    const auto own = "list-" + hash_of_words({{"cake"}});
    arcade.open_vocab("cake\n");
    arcade.say("cake");
    arcade.settings.options = {{"no-clues", ""}};
    arcade.open_vocab("cake\n");
    arcade.say("cake");
    CHECK(arcade.top_ten(own).size() == 1);
    CHECK(arcade.top_ten(own + "-no-clues").size() == 1);
}

TEST_CASE("an own list's table follows its words, and keeps its name") {
    const auto table = hash_of_words({{"cake", "sweet"}, {"Bread"}});
    CHECK(table == hash_of_words({{"bread", "baked"}, {"CAKE"}}));
    CHECK(table != hash_of_words({{"cake"}, {"break"}}));
    CHECK(table == "8608743be459");
    const Entry sentence{"A watched pot never boils, or so my aunt says.", "be patient"};
    CHECK(table == hash_of_words({{"cake"}, sentence, {"bread"}}));
    CHECK(hash_of_words({sentence}) != hash_of_words({{sentence.word + " Wait!", "be patient"}}));
}

TEST_CASE("closing saves the marks from any screen, once") {
    for (const std::string last_line : {"", "/help", "/quit"}) {
        Arcade arcade;
        record_screen(arcade, "1");
        arcade.say("");
        arcade.say(arcade.answer());
        arcade.say(last_line);
        arcade.session->close(arcade.now);
        arcade.session->close(arcade.now);
        CHECK(arcade.session->finished());
        REQUIRE(arcade.top_ten("beginner").size() == 1);
        CHECK(arcade.top_ten("beginner")[0].name == "login");
    }
}

TEST_CASE("Enter does not skip the final screen; y plays again and n goes back") {
    Arcade arcade;
    play_level(arcade, "1", 1, 4000);
    for (int extra = 0; extra < 3; ++extra)
        arcade.say("");
    CHECK(arcade.view().screen == Screen::result);
    CHECK_SAYS(arcade.say("Y"), "Marks 0, Chances");
    CHECK(arcade.view().seconds == 0);
    CHECK(arcade.view().marks_to_beat == 1);
    arcade.say("/quit");
    arcade.say("n");
    CHECK(arcade.view().screen == Screen::menu);
}

TEST_CASE("a run is ranked by the marks and time of its wins, without asking a name") {
    Arcade arcade;
    arcade.open_cougars(3);
    arcade.wait(7000);
    arcade.say("/giveup");
    const auto first = next_secret(arcade);
    arcade.wait(3000);
    arcade.say(first);
    arcade.wait(60000);
    const auto second = next_secret(arcade);
    arcade.wait(2000);
    arcade.say("qqq");
    arcade.say(second);
    CHECK(arcade.top_ten("cougars-3").empty());

    SUBCASE("ended by no") {
        CHECK_SAYS(arcade.say("n"), "Your run earned 19 marks in 5.0s: a new record!");
    }
    SUBCASE("ended by a signal in the next game") {
        arcade.say("y");
        arcade.wait(9000);
        arcade.session->close(arcade.now);
    }
    SUBCASE("ended by a loss") {
        arcade.say("y");
        arcade.wait(9000);
        CHECK_SAYS(arcade.say("/giveup"), "You lose");
        CHECK_SAYS(arcade.say("y"), "Marks 0, Chances 10, Time 0s");
        arcade.session->close(arcade.now);
    }
    CHECK(arcade.top_ten("cougars-3") ==
          std::vector<Score>{{19, Milliseconds(5000), "login", arcade.now.today}});
}

TEST_CASE("seeded, classic, own-list and daily secrets enter no table") {
    Arcade arcade;
    arcade.open_menu();
    auto& context = *arcade.context;
    const auto table_of = [&](const GameSpec& spec) {
        return open_game(context, spec, arcade.now).table;
    };
    const auto spec_on = [&](const ListId& list) {
        auto spec = cougars::new_spec(context, 4);
        spec.list = list;
        return spec;
    };
    const auto daily = cougars::new_spec(context, 4, arcade.now.today);
    CHECK(table_of(cougars::new_spec(context, 5)) == "cougars-5");
    CHECK_FALSE(table_of(spec_on(cougars::classic_list())));
    CHECK_FALSE(table_of(spec_on(arcade.add_list("cake\n"))));
    CHECK_FALSE(table_of(daily));
    context.settings.seed = 1;
    CHECK_FALSE(table_of(cougars::new_spec(context, 5)));
}

TEST_CASE("no secret comes twice in a sitting, by playing again or from the menu") {
    Arcade arcade;
    arcade.open_menu();
    std::set<std::string> secrets;
    const auto give_up = [&] {
        const auto told = arcade.say("/giveup");
        secrets.insert(told.substr(told.find("The secret was"), 18));
    };
    for (int visit = 0; visit < 40; ++visit) {
        arcade.say("m");
        arcade.say("3");
        give_up();
        arcade.say("y");
        give_up();
        arcade.say("n");
    }
    CHECK(secrets.size() == 80);
}

TEST_CASE("a seed deals the secrets that it dealt in release 2.0") {
    Arcade arcade;
    arcade.settings.seed = 5;
    arcade.open_cougars(4);
    for (const char* secret : {"RASP", "LACE", "CARD"}) {
        CHECK_SAYS(arcade.say("/giveup"), secret);
        arcade.say("y");
    }
}

TEST_CASE("in plain mode, help does not stop the clock") {
    Arcade arcade;
    arcade.mode.can_hide_word = false;
    arcade.open_vocab("cake\n");
    arcade.say("?");
    arcade.wait(9000);
    CHECK_SAYS(arcade.say("cake"), "1 mark in 9.0s");
}

TEST_CASE("other lengths and strict play are on the menu") {
    Arcade arcade;
    arcade.open_menu();
    arcade.say("m");
    CHECK_SAYS(arcade.say("x"), "Strict is on");
    CHECK_SAYS(arcade.say("d"), "6: Six letters. Not played today.");
    arcade.say("");
    CHECK_SAYS(arcade.say("6"), "6 letters");
    CHECK_SAYS(arcade.say("abcdef"), "Strict play");
}

TEST_CASE("a save that fails says so, shows the result, and play goes on") {
    Arcade arcade;
    arcade.home.write("scores", "a file where the folder should be");
    const auto told = play_level(arcade, "1", 1, 2500);
    CHECK(arcade.view().screen == Screen::result);
    CHECK_SAYS(told, "lexicade: Could not save 1 mark in 2.5s: Not a directory");
    CHECK_LACKS(told, "record!");
    CHECK_SAYS(arcade.say("y"), "Word 1 of 20");
}

} // namespace lexicade
