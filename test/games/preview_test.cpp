#include "games/learn/lessons.hpp"
#include "support/check.hpp"
#include "support/pty.hpp"

namespace lexicade::test {
namespace {

/// Returns what the preview says.
std::string add_from_menu(Arcade& arcade, const std::string& file, const std::string& text) {
    arcade.settings.home = arcade.home.path("");
    arcade.home.write(file, text);
    arcade.open_menu();
    arcade.say("i");
    const auto found = arcade.say("add a file");
    arcade.say(found.substr(0, found.find(':')));
    return arcade.say("~/" + file);
}

std::string first_question(const std::string& clue, const std::string& word) {
    return "The first question is \"" + clue + "\", and its answer is " + word + '.';
}

} // namespace

TEST_CASE("a file is previewed once, and its reading is kept as it grows") {
    const Sandbox home;
    const auto path = home.write("pets.csv", "dog,Hund\ncat,Katze\n");
    const auto lesson = home.lexicade({"learn", "--words", path, "--still"});
    {
        Pty pty(lesson);
        EXPECT(pty, shows("and type      dog"));
        pty.send("s");
        EXPECT(pty, shows("and type      Hund"));
        pty.send("\rHund\r");
        EXPECT(pty, shows("New word 2"));
    }
    home.write("pets.csv",
               "dog,Hund\ncat,Katze\nowl - hoot,Eule\ncow - moo,Kuh\nhen - cluck,Huhn\n");
    Pty again(lesson);
    EXPECT(again, shows("New word 1"));
    CHECK_SAYS(again.screen(), "cat");
    CHECK_SAYS(run(home.lexicade({"stats", "--tsv"})).out, "pets.csv\t5\t4\t0\t1\t0\n");
    CHECK(run(home.lexicade({"words", path})).out.ends_with("Huhn\then - cluck\n"));
    CHECK_SAYS(run(home.lexicade({"words", path, "--columns", "1,2"})).out, "dog\tHund\n");
}

TEST_CASE("plain mode has no preview, and leaving one stores nothing") {
    const Sandbox home;
    const auto path = home.write("pets.csv", "Hund,dog\nKatze,cat\n");
    Pty pty(home.lexicade({"vocab", "--words", path}));
    EXPECT(pty, shows("Is this right?"));
    pty.send(keys::escape);
    CHECK(pty.exit_status() == 0);
    CHECK(read_file(home.data("history.tsv")).empty());
    CHECK_SAYS(run(home.lexicade({"vocab", "--words", path})).out, "Word 1 of 2");
}

TEST_CASE("the preview's keys change the columns, header, separator, sheet and encoding") {
    Arcade arcade;
    CHECK_SAYS(add_from_menu(arcade, "a.csv", "uno,eins,one\ndos,zwei,two\ntres,drei,three\n"),
               first_question("eins", "uno"));
    CHECK_SAYS(arcade.say("m"), first_question("one", "uno"));
    CHECK_SAYS(arcade.say("w"), first_question("one", "eins"));
    CHECK_SAYS(arcade.say("1"), first_question("uno", "eins"));
    CHECK_SAYS(arcade.say("h"), first_question("dos", "zwei"));
    CHECK_SAYS(arcade.say("t"), "That changes nothing here.");

    add_from_menu(arcade, "b.txt", "nube cloud\nlago lake\n");
    CHECK_SAYS(arcade.say("p"), first_question("cloud", "nube"));

    CHECK_SAYS(add_from_menu(arcade, "c.json",
                             R"({"pets": [["Hund", "dog"], ["x", "y"]], "food": [["Ei", "egg"]]})"),
               "Left out: only one letter (1).");
    arcade.say("t");
    CHECK_SAYS(arcade.say("t"), first_question("egg", "Ei"));

    add_from_menu(arcade, "d.txt", "p\xF8\xEDtel\tfriend\nm\xECsto\ttown\n");
    std::string told;
    for (int press = 0; press < 3; ++press)
        told += arcade.say("e");
    CHECK_SAYS(told, first_question("friend", "přítel"));
}

TEST_CASE("the preview tells each column in plain mode, and accounts for every row") {
    Arcade arcade;
    const auto told =
        add_from_menu(arcade, "a.csv", "word,meaning\nBank,bench\nHund,dog\nBank,bank\n");
    CHECK_SAYS(told, R"(Column 1 (word), the word, has "Bank" and "Hund".)");
    CHECK_SAYS(told, "meanings joined from 1 more row");
}

TEST_CASE("the Lists menu adds a file by its name, and never replaces another list") {
    Arcade arcade;
    add_from_menu(arcade, "Week.txt", "dog\tHund\ncat\tKatze\n");
    arcade.say("s");
    CHECK_SAYS(arcade.say(""), "Week, with 2 words, is under Lists.");
    CHECK_SAYS(arcade.say("y"), "From Week:\nNew word 1 has 4 letters.");
    add_from_menu(arcade, "old/Week.txt", "Eule\towl\nKuh\tcow\n");
    CHECK_SAYS(arcade.say(""), "Week 2, with 2 words");
    add_from_menu(arcade, "expert.txt", "Eule\towl\nKuh\tcow\n");
    CHECK_SAYS(arcade.say(""), "expert 2, with 2 words");
}

TEST_CASE("a path is completed with Tab, and one that cannot be read is asked for again") {
    Arcade arcade;
    arcade.home.write("Lists/German verbs.txt", "laufen\tto run\n");
    CHECK_SAYS(add_from_menu(arcade, "Lists/German nouns.pdf", "%PDF-1.4"), "a PDF document");
    CHECK(arcade.view().question == "File");
    CHECK_SAYS(arcade.say("~/Lists"), "There is no such file.");
    CHECK(arcade.session->complete("~/li") == "~/Lists/");
    CHECK(arcade.session->complete("~/Lists/") == "~/Lists/German ");
    CHECK(arcade.view().notices.at(0).text == "German nouns.pdf, German verbs.txt");
    CHECK(arcade.session->complete("~/Lists/German v") == "~/Lists/German verbs.txt");
    CHECK(arcade.session->complete("~/none/x") == "~/none/x");
}

TEST_CASE("a file that has been played has a page, from which its reading can be changed") {
    Arcade arcade;
    arcade.open_lesson("dog\tHund\ncat\tKatze\n");
    arcade.open_menu();
    CHECK_SAYS(arcade.say("i"), "5: list.txt. A file that you have played.");
    arcade.say("5");
    arcade.say("g");
    arcade.say("s");
    CHECK_SAYS(arcade.say(""), "New word 1 has 4 letters.");
}

} // namespace lexicade::test
