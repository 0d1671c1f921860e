#include "lexicade/study/lesson.hpp"

#include "games/learn/lessons.hpp"
#include "support/check.hpp"

namespace lexicade::test {
namespace {

void guess_each_letter(Arcade& arcade, std::string_view word) {
    const auto words_played = arcade.history().size();
    for (const char letter : word)
        if (arcade.history().size() == words_played)
            arcade.say(std::string(1, letter));
}

} // namespace

TEST_CASE("in a game, guessed letters earn the mark, and the word is still new or still due") {
    Arcade arcade;
    arcade.settings.name = "Al";
    arcade.open_vocab(frugal_list);
    guess_each_letter(arcade, "frugal");
    CHECK_SAYS(arcade.screen(), "1 mark in");
    CHECK(progress_of(arcade.history()).cards().empty());

    arcade.open_vocab(frugal_list);
    arcade.say("flip");
    arcade.open_vocab(frugal_list);
    guess_each_letter(arcade, "frugal");
    CHECK(only_card(arcade).step == 0);
    CHECK(only_card(arcade).is_due(arcade.now.today));
}

TEST_CASE("a word that was guessed is dealt again only after those never met") {
    Progress progress;
    const std::vector<Entry> entries{{"owl"}, {"hen"}, {"elk"}};
    progress.add(WordEvent{.entry = entries[0]}, usual_date);
    progress.add(WordEvent{.entry = entries[1], .proof = Proof::guessed}, usual_date);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        CHECK(unseen_first(entries, 3, {}, progress, random) ==
              std::vector{entries[2], entries[1], entries[0]});
    }
}

TEST_CASE("in a lesson, even one guessed letter makes a word to learn") {
    Arcade arcade;
    climb_to(arcade, frugal_list, "frugal", 2);
    SUBCASE("every letter") {
        guess_each_letter(arcade, "frugal");
    }
    SUBCASE("one letter, and then the word") {
        arcade.say("r");
        CHECK_SAYS(arcade.say("frugal"), "by guessing");
    }
    CHECK(arcade.view().question == "Type it");
    CHECK(only_card(arcade).step == 0);
}

TEST_CASE("a word's only missing letter, typed at once, is no guess") {
    Arcade arcade;
    arcade.open_lesson("ox\ta farm animal\n");
    arcade.say(contains(arcade.screen(), "o _") ? "x" : "o");
    CHECK(only_card(arcade).known);
}

TEST_CASE("where no letter is shown, the first wrong word is free and brings the first letter") {
    Arcade arcade;
    climb_to(arcade, "grumpy\tin a bad mood\n", "grumpy", 3);
    CHECK_SAYS(arcade.say("cranky"), "It is not CRANKY. Here is the first letter.\ng _ _ _ _ _\n");
    CHECK_LACKS(arcade.say("grouch"), "A word to learn");
    SUBCASE("then the right one") {
        arcade.say("grumpy");
        CHECK(only_card(arcade).step == 4);
    }
    SUBCASE("then another") {
        CHECK_SAYS(arcade.say("grunty"), "A word to learn");
    }
}

TEST_CASE("the last steps hide the article, and it and the accents count") {
    Arcade arcade;
    const std::string list = "die Tür\tdoor\n";
    climb_to(arcade, list, "Tur", 3);
    CHECK(only_card(arcade).step == 3);
    CHECK_SAYS(arcade.screen(), "\n_ _ _\ndoor\nType it with its article.");
    for (const auto& [line, remark] : {std::pair("Tür", "The article is missing."),
                                       {"der Tür", "The article is wrong."},
                                       {"die Tur", "An accent is missing or wrong."}}) {
        arcade.open_review();
        CHECK_SAYS(arcade.say(line), remark + std::string(" Try again.\n_ _ _\n"));
    }
    arcade.say("die Tür");
    CHECK(only_card(arcade).step == 4);
}

TEST_CASE("a word of another length uses the free try too, unless it is a letter off") {
    Arcade arcade;
    climb_to(arcade, "grumpy\tin a bad mood\n", "grumpy", 3);
    CHECK_LACKS(arcade.say("grumy"), "first letter");
    CHECK_SAYS(arcade.say("cross"), "The word has 6 letters, not 5. Here is the first letter.");
}

TEST_CASE("an article that is found by trying the other two proves nothing") {
    Arcade arcade;
    climb_to(arcade, "die Tür\tdoor\n", "Tür", 3);
    arcade.say("der Tür");
    arcade.say("das Tür");
    CHECK_SAYS(arcade.say("die Tür"), "by guessing");
    CHECK(only_card(arcade).step == 0);
}

TEST_CASE("a word known at first sight is checked after 21, 60, 180 and every 365 days") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    arcade.say("frugal");
    for (const int rest : {21, 60, 180, 365, 365}) {
        arcade.now.today += days(rest - 1);
        arcade.open_lesson(frugal_list);
        CHECK_SAYS(arcade.screen(), "Done for today");
        arcade.now.today += days(1);
        arcade.open_menu();
        CHECK_SAYS(arcade.screen(), "Lesson. 1 to check");
        CHECK_SAYS(arcade.say("l"), "Known word 1 has 6 letters.\n_ _ _ _ _ _\n");
        CHECK_SAYS(arcade.screen(), "Due 0,");
        CHECK_SAYS(arcade.say("frugal"), "You still knew 1 of 1 word checked.");
    }
    arcade.now.today += days(365);
    arcade.open_lesson(frugal_list);
    arcade.say("flip");
    CHECK(only_card(arcade).is_due(arcade.now.today));
}

TEST_CASE("a word that has climbed the ladder is first checked after two months") {
    Arcade arcade;
    climb_to(arcade, frugal_list, "frugal", 4);
    arcade.say("frugal");
    CHECK_FALSE(only_card(arcade).is_to_check(arcade.now.today + days(59)));
    CHECK(only_card(arcade).is_to_check(arcade.now.today + days(60)));
}

TEST_CASE("a day has five checks at most, and none if it is full") {
    Arcade arcade;
    arcade.open_lesson(numbered_list(12));
    finish_lesson(arcade, true);
    arcade.now.today += days(21);
    for (const std::size_t checks : {5, 0}) {
        open_lesson_with(arcade, numbered_list(12), {{"more", ""}});
        CHECK(finish_lesson(arcade, true).size() == checks);
    }

    arcade.now.today += days(1);
    arcade.open_vocab(numbered_list(30));
    for (int word = 0; word < 7; ++word)
        arcade.say("flip");
    open_lesson_with(arcade, numbered_list(30), {{"new", "1"}});
    CHECK(finish_lesson(arcade, true).size() == 7);
    CHECK_LACKS(arcade.screen(), "checked");
}

TEST_CASE("each question names its own word's list") {
    Arcade arcade;
    arcade.open_vocab(frugal_list, "thrift.txt");
    arcade.say("flip");
    arcade.open_menu();
    arcade.say("l");
    CHECK_SAYS(arcade.say("3"), "From thrift.txt:\nWord 1 has");
    CHECK_SAYS(arcade.say("frugal"), "From Expert:\nNew word 2 has");
}

} // namespace lexicade::test
