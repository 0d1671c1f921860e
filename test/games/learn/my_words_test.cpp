#include "games/learn/lessons.hpp"
#include "support/check.hpp"

namespace lexicade::test {
namespace {

/// Owl has been missed twice and hen once, elk is known, and frugal is from another list.
void meet_four_words(Arcade& arcade) {
    arcade.open_lesson("hen\ta fowl\nowl\ta night bird\nelk\ta big deer\n");
    for (const char* line : {"flip", "", "flip", "", "elk", "hen", "flip"})
        arcade.say(line);
    arcade.open_vocab(frugal_list, "thrift.txt");
    arcade.say("flip");
    arcade.open_menu();
}

} // namespace

TEST_CASE("My words has the hardest first, and typing narrows it") {
    Arcade arcade;
    meet_four_words(arcade);
    CHECK(arcade.say("w") == "1: owl. list.txt, due now.\n2: frugal. thrift.txt, due now.\n"
                             "3: hen. list.txt, due tomorrow.\n4: elk. list.txt, known.\n");
    CHECK(arcade.say("DEER") == "4: elk. list.txt, known.\n");
    CHECK(arcade.say("thrift") == "2: frugal. thrift.txt, due now.\n");
    CHECK(arcade.say("owl") == "1: owl. list.txt, due now.\n3: hen. list.txt, due tomorrow.\n");
}

TEST_CASE("a row opens its card, which can be marked known or dropped") {
    Arcade arcade;
    meet_four_words(arcade);
    arcade.say("w");
    CHECK_SAYS(arcade.say("3"), "hen\nMeaning: a fowl\nlist.txt, due tomorrow.");
    CHECK_SAYS(arcade.say("k"), "HEN is marked as known.\nhen\nMeaning: a fowl\nlist.txt, known.");
    CHECK_SAYS(arcade.say("p"), "frugal\n");
    CHECK_SAYS(arcade.say("d"), "Drop FRUGAL for good?");
    CHECK_SAYS(arcade.say("y"), "Dropped FRUGAL.\nhen\n");
    CHECK(arcade.say("/quit") == "1: owl. list.txt, due now.\n2: hen. list.txt, known.\n"
                                 "3: elk. list.txt, known.\n");
    CHECK(arcade.view().first_choice == 2);
}

TEST_CASE("a whole list's cards are dropped only after a yes") {
    Arcade arcade;
    meet_four_words(arcade);
    arcade.say("w");
    arcade.say("1");
    CHECK_SAYS(arcade.say("x"), "Drop 3 cards of list.txt for good?");
    CHECK_SAYS(arcade.say("d"), "Nothing was dropped.");
    CHECK(progress_of(arcade.history()).cards().size() == 4);
    arcade.say("x");
    CHECK_SAYS(arcade.say("y"), "Dropped 3 cards of list.txt.\nfrugal\n");
    CHECK(progress_of(arcade.history()).cards().size() == 1);
    arcade.say("d");
    arcade.say("y");
    CHECK_SAYS(arcade.say(""), "no words yet");
}

TEST_CASE("plain mode tells fifty rows of a long table, and how to find the rest") {
    Arcade arcade;
    open_lesson_with(arcade, numbered_list(60), {{"new", "20"}});
    finish_lesson(arcade, true);
    arcade.open_menu();
    CHECK_SAYS(arcade.say("w"), "50: wbx. list.txt, known.\nAnd 10 more");
    CHECK_SAYS(arcade.say("60"), "wch\n");
}

} // namespace lexicade::test
