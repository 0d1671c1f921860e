#include "lexicade/core/text.hpp"
#include "lexicade/study/pace.hpp"

#include "games/learn/lessons.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lexicade::test {
namespace {

/// Opens the page of the player's only named list.
std::string open_list_page(Arcade& arcade, const std::string& list) {
    arcade.new_context().catalogue.named().save({ListId::Kind::named, "Mine"},
                                                parse_word_list(list));
    arcade.open_menu();
    arcade.say("i");
    return arcade.say("1");
}

std::size_t count_different(const std::vector<std::string>& words) {
    return std::set(words.begin(), words.end()).size();
}

} // namespace

TEST_CASE("/undo takes back an answer, a flip or /known, and asks the word again") {
    for (const char* slip : {"waa", "flip", "/known"}) {
        Arcade arcade;
        arcade.open_lesson(numbered_list(3));
        const auto asked = arcade.say("/status");
        CHECK_SAYS(arcade.say("/undo"), "There is no answer to take back.");
        arcade.say(slip);
        CHECK_SAYS(arcade.say("/undo"), "Taken back.");
        CHECK(arcade.say("/status") == asked);
        CHECK(progress_of(arcade.history()).cards().empty());
        CHECK_SAYS(arcade.say("/undo"), "There is no answer to take back.");
        CHECK(join(finish_lesson(arcade, true), " ") == "waa wab wac");
    }
}

TEST_CASE("/undo gives a missed word its step back, even after its card") {
    Arcade arcade;
    climb_to(arcade, frugal_list, "frugal", 4);
    const auto before = only_card(arcade);
    for (const char* line : {"flip", "", "/undo"})
        arcade.say(line);
    CHECK(only_card(arcade).step == 4);
    CHECK(only_card(arcade).since == before.since);
    CHECK(only_card(arcade).times_missed == before.times_missed);
    arcade.say("frugal");
    CHECK(only_card(arcade).known);
}

TEST_CASE("/undo on a lesson's last screen takes back the answer that ended it") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    arcade.say("zzzzzz");
    CHECK_SAYS(arcade.say("/known"), "Done for today");
    CHECK_SAYS(arcade.say("/undo"), "New word 1 has");
    CHECK(progress_of(arcade.history()).cards().empty());
}

TEST_CASE("the home screen's lesson has an exam's words first, whichever list was last learnt") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    arcade.say("frugal");
    open_list_page(arcade, numbered_list(70));
    for (const char* line : {"e", "2027-04-12", "", ""})
        arcade.say(line);
    CHECK_SAYS(arcade.screen(), "Lesson. New words for your exam.");
    arcade.say("l");
    CHECK(finish_lesson(arcade, true).size() == 2);
    CHECK_SAYS(arcade.say("n"), "Lesson. Done for today.");
}

TEST_CASE("/undo after a wrong entry takes back that, and not the word before") {
    Arcade arcade;
    arcade.open_lesson(numbered_list(3));
    for (const char* line : {"waa", "zzz", "/undo", "yyy", "wab"})
        arcade.say(line);
    const auto progress = progress_of(arcade.history());
    CHECK(std::ranges::count_if(progress.cards(), &Card::known) == 2);
}

TEST_CASE("an undo leaves alone what another window has done since") {
    Progress progress;
    progress.add(WordEvent{.entry = {"owl"}, .outcome = Outcome::known}, usual_date);
    progress.add(WordEvent{.entry = {"owl"}, .outcome = Outcome::missed}, usual_date);
    progress.add(UndoEvent{{}, "owl", Outcome::known}, usual_date);
    CHECK(progress.cards().at(0)->is_due(usual_date));
}

TEST_CASE("review ahead asks the weakest first; only a miss changes anything") {
    Arcade arcade;
    arcade.open_lesson(numbered_list(3));
    finish_lesson(arcade, false);
    arcade.now.today += days(1);
    arcade.open_review();
    while (arcade.view().screen == Screen::playing)
        arcade.say(numbered_answer(arcade) == "wab" && contains(arcade.screen(), "Taught 0")
                       ? "flip"
                       : numbered_answer(arcade));
    arcade.settings.options = {{"ahead", ""}};
    arcade.open_review();
    const auto before = progress_of(arcade.history());
    const auto asked = finish_lesson(arcade, true);
    CHECK(asked.size() == 3);
    CHECK(asked.front() == "wab");
    const auto after = progress_of(arcade.history());
    for (std::size_t card = 0; card < 3; ++card)
        CHECK(after.cards()[card]->due_date() == before.cards()[card]->due_date());

    arcade.now.today += days(2);
    arcade.open_review();
    finish_lesson(arcade, true);
    CHECK(room_left(progress_of(arcade.history()), arcade.now.today).words == 49);
    arcade.open_review();
    arcade.say("flip");
    const auto missed = progress_of(arcade.history());
    CHECK(std::ranges::count(missed.cards(), 0U, &Card::step) == 1);
}

TEST_CASE("--new sets how many new words a day takes, and is remembered") {
    Arcade arcade;
    open_lesson_with(arcade, numbered_list(60), {{"new", "3"}});
    CHECK_SAYS(arcade.screen(), "At 3 new words a day, you will meet the last by about 20 March.");
    CHECK(count_different(finish_lesson(arcade, false)) == 3);
    arcade.now.today += days(1);
    arcade.open_lesson(numbered_list(60));
    CHECK(finish_lesson(arcade, true).size() == 21);
}

TEST_CASE("with an exam six weeks off, all is met a week before, and checked in that week") {
    Arcade arcade;
    const auto list = numbered_list(70);
    const auto exam = arcade.now.today + days(42);
    open_lesson_with(arcade, list, {{"by", format_date(exam)}});
    CHECK_SAYS(arcade.screen(), "Exam on 12 April: 2 new words a day, until 4 April.");
    CHECK(finish_lesson(arcade, true).size() == 2);
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Lesson. Done for today");
    // The days between are missed, so each lesson's share grows.
    while ((arcade.now.today += days(5)) < exam - last_week - days(1)) {
        arcade.open_lesson(list);
        finish_lesson(arcade, true);
    }
    arcade.now.today = exam - last_week - days(1);
    arcade.open_lesson(list);
    finish_lesson(arcade, true);
    CHECK(progress_of(arcade.history()).cards().size() == 70);

    for (const std::size_t checks : {70, 0}) {
        arcade.now.today += days(1);
        arcade.open_lesson(list);
        CHECK(finish_lesson(arcade, true).size() == checks);
    }
}

TEST_CASE("an exam lifts the day's limits until its date has passed, or --new is given") {
    Arcade arcade;
    const auto list = numbered_list(60);
    open_lesson_with(arcade, list, {{"by", format_date(arcade.now.today + days(10))}});
    CHECK(count_different(finish_lesson(arcade, false)) == 20);
    const auto id = only_card(arcade).list;
    const auto settings = progress_of(arcade.history()).settings();
    CHECK(settings.exam(id, arcade.now.today + days(10)));
    CHECK_FALSE(settings.exam(id, arcade.now.today + days(11)));
    CHECK_FALSE(settings.exam(id.turned(), arcade.now.today));
    open_lesson_with(arcade, list, {{"new", "5"}});
    CHECK_FALSE(progress_of(arcade.history()).settings().exam(id, arcade.now.today));
}

TEST_CASE("after --teach-first a new word starts with its card, until --ask-first") {
    Arcade arcade;
    open_lesson_with(arcade, numbered_list(9), {{"teach-first", ""}});
    CHECK_SAYS(arcade.screen(), "A word to learn: waa");
    CHECK(progress_of(arcade.history()).cards().empty());
    arcade.say("waa");
    CHECK(only_card(arcade).is_due(arcade.now.today));
    arcade.open_lesson(numbered_list(9));
    CHECK_SAYS(arcade.say("waa"), "A word to learn: wab");
    open_lesson_with(arcade, numbered_list(9), {{"ask-first", ""}});
    CHECK_SAYS(arcade.screen(), "New word 1 has");
}

TEST_CASE("a list's settings go with it when its file is moved") {
    Arcade arcade;
    open_lesson_with(arcade, numbered_list(9), {{"teach-first", ""}});
    arcade.say("waa");
    arcade.open_vocab(numbered_list(9), "moved.txt");
    const auto progress = progress_of(arcade.history());
    CHECK(title_of(only_card(arcade).list) == "moved.txt");
    CHECK(progress.settings().teaches_first(only_card(arcade).list));
}

TEST_CASE("a list's page shows its pace, and sets it, its exam and how words are met") {
    Arcade arcade;
    CHECK_SAYS(open_list_page(arcade, numbered_list(70)),
               "At 7 new words a day, you will meet the last by about 10 March.");
    arcade.say("e");
    CHECK(arcade.view().question == "Date");
    CHECK_SAYS(arcade.say("2020-01-01"), "Type a coming date, like 2027-04-12.");
    CHECK_SAYS(arcade.say("2027-04-12"), "Exam on 12 April: 2 new words a day");
    CHECK_SAYS(arcade.say("w"), "A number cancels this list's exam");
    CHECK_SAYS(arcade.say("0"), "Type a number from 1 to 500.");
    CHECK_SAYS(arcade.say(""), "w: Pace. Set by the exam.");
    arcade.say("w");
    CHECK_SAYS(arcade.say("10"), "e: Exam. No date is set.");
    CHECK_SAYS(arcade.say("f"), "f: New words. Taught first.");
    arcade.say("v");
    CHECK_SAYS(arcade.say("../x"), "Type a code");
    CHECK_SAYS(arcade.say("pt_BR"), "v: Voice. pt-br.");
    CHECK_SAYS(arcade.say("l"), "A word to learn: waa");
}

TEST_CASE("a list's page offers the other direction only where meanings can be typed") {
    Arcade arcade;
    CHECK_SAYS(open_list_page(arcade, "der Hund\tdog\nlaufen\tto run, to go on foot\n"),
               "r: Direction");
    CHECK_SAYS(arcade.say("r"), "Mine, reversed: 2 words");
    arcade.say("");
    for (const char* shipped : {"2", "3", "4", "5"}) {
        const auto page = arcade.say(shipped);
        CHECK_SAYS(page, "c: Choose");
        CHECK_LACKS(page, "Direction");
        CHECK_LACKS(page, "reversed");
        arcade.say("");
    }
}

TEST_CASE("a wrong pace, date or pair of options is refused before anything is stored") {
    const Sandbox home;
    const std::vector<std::vector<std::string>> lines{
        {"learn", "--new", "0"},
        {"learn", "--new", "many"},
        {"learn", "--by", "2027-02-28"},
        {"learn", "--by", "12/06/2027"},
        {"learn", "--by", "2027-06-12", "--new", "5"},
        {"learn", "--teach-first", "--ask-first"},
        {"review", "--choose", "--listen"},
        {"learn", "--level", "1", "--language", "de"},
        {"learn", "--words", "list", "--language=-w"}};
    for (const auto& line : lines)
        CHECK_MESSAGE(run(home.lexicade(line)).status == 2, join(line, " "));
    CHECK(read_file(home.data("history.tsv")).empty());
    CHECK_SAYS(run(home.lexicade({"learn", "--level", "3", "--by", "2027-04-12"})).out,
               "Exam on 12 April: 69 new words a day");
}

} // namespace lexicade::test
