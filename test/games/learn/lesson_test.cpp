#include "lexicade/core/text.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/lesson.hpp"

#include "games/learn/lessons.hpp"
#include "support/check.hpp"

#include <algorithm>

namespace lexicade::test {

TEST_CASE("an unknown word is taught, typed once, and asked again") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    CHECK_FALSE(arcade.session->until_next_tick(arcade.now));
    CHECK_LACKS(arcade.say("z"), "A word to learn");
    CHECK_SAYS(arcade.say("x"), "frugal\nMeaning: not wasteful\nExample: A frugal cook");
    CHECK(arcade.view().question == "Type it");
    CHECK_SAYS(arcade.say("frugle"), "Not quite");
    CHECK(arcade.view().question == "Type it");

    std::string asked;
    SUBCASE("typed") {
        asked = arcade.say("frugal");
    }
    SUBCASE("passed with an empty line") {
        asked = arcade.say("");
    }
    CHECK_SAYS(asked, "A ___ cook saves every crust.");
    CHECK_LACKS(asked, "not wasteful");
    CHECK_SAYS(arcade.say("z"), "crust.\nnot wasteful");
    CHECK_SAYS(arcade.say("frugal"),
               "Done for today.\nMoved up:\nBack tomorrow: frugal\n1 word is due tomorrow.");
}

TEST_CASE("help fades as a word rises, and every other time its example asks it") {
    Arcade arcade;
    arcade.open_vocab(frugal_list);
    arcade.say("flip");
    const std::vector<long> blanks{4, 4, 5, 6, 6};
    for (std::size_t step = 0; step < step_count; ++step) {
        arcade.now.today = only_card(arcade).due_date();
        arcade.open_review();
        const auto board = arcade.view().board.value();
        CHECK(std::ranges::count(board.narration.at(3).text, '_') == blanks[step]);
        CHECK_SAYS(arcade.screen(), step % 2 == 0 ? "A ___ cook" : "not wasteful");
        arcade.say("frugal");
    }
    CHECK(only_card(arcade).known);
}

TEST_CASE("a word with no clue keeps its letters at every step") {
    Arcade arcade;
    arcade.open_vocab("zygomorphy\n");
    arcade.say("flip");
    for (std::size_t step = 0; step < step_count; ++step) {
        arcade.now.today = only_card(arcade).due_date();
        arcade.open_review();
        CHECK(std::ranges::count(arcade.screen(), '_') == 6);
        arcade.say("zygomorphy");
    }
    CHECK(only_card(arcade).known);
}

TEST_CASE("a word is known at first sight with one wrong entry, and to learn with two") {
    for (const bool twice : {false, true}) {
        Arcade arcade;
        arcade.settings.name = "Al";
        arcade.open_vocab(frugal_list);
        arcade.say("z");
        arcade.say(twice ? "x" : "z");
        const auto ending = arcade.say("frugal");
        CHECK_SAYS(ending, "1 mark in");
        CHECK(test::contains(ending, "Words to learn") == twice);
        CHECK(only_card(arcade).known != twice);
    }
}

TEST_CASE("a word left after two wrong entries can be practised with one key") {
    Arcade arcade;
    arcade.open_vocab("owl\ta night bird\n", "other");
    arcade.say("flip");
    arcade.open_vocab(frugal_list);
    arcade.say("z");
    arcade.say("x");
    CHECK_SAYS(arcade.say("/quit"), "Words to learn:\nfrugal");
    CHECK_SAYS(arcade.say("p"), "Due 1,");
    CHECK_SAYS(arcade.say("frugal"), "Well done");
}

TEST_CASE("new words stop at seven unknown, and each comes back a few words later") {
    Arcade arcade;
    arcade.open_lesson(numbered_list(30));
    CHECK(join(finish_lesson(arcade, false), " ") ==
          "waa wab wac wad waa wab wac wad wae waf wag wae waf wag");
    arcade.open_lesson(numbered_list(30));
    CHECK_SAYS(arcade.screen(), "Done for today.\n7 words are due tomorrow.");
    arcade.say("y");
    CHECK(finish_lesson(arcade, false).front() == "wah");
}

TEST_CASE("a day takes fifty words, the longest overdue first, but review takes all") {
    Arcade arcade;
    const auto list = numbered_list(70);
    for (int game = 0; game < 4; ++game) {
        arcade.now.today += days(1);
        arcade.open_vocab(list);
        for (int word = 0; word < 15; ++word)
            arcade.say("flip");
    }
    std::vector<std::string> flipped;
    for_each_event<WordEvent>(
        arcade.history(), [&](const WordEvent& word, Date) { flipped.push_back(word.entry.word); });
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Review. 60 words due");

    arcade.open_lesson(list);
    const auto asked = finish_lesson(arcade, true);
    CHECK(asked.size() == 50);
    const auto first_day = asked.begin() + 15;
    CHECK(std::is_permutation(asked.begin(), first_day, flipped.begin()));
    CHECK_FALSE(std::equal(asked.begin(), first_day, flipped.begin()));
    CHECK_SAYS(arcade.screen(), "10 words are still due");
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Lesson. Done for today");
    arcade.open_review();
    CHECK(finish_lesson(arcade, true).size() == 10);
}

TEST_CASE("with a seed, words due on one day come in the order of their first meeting") {
    Arcade arcade;
    arcade.settings.seed = 1;
    arcade.open_lesson(numbered_list(5));
    finish_lesson(arcade, false);
    arcade.now.today += days(1);
    arcade.open_review();
    CHECK(join(finish_lesson(arcade, true), " ") == "waa wab wac wad wae");
}

TEST_CASE("a word and its reverse, or two gaps in one sentence, do not follow each other") {
    const std::vector<std::pair<Entry, Entry>> pairs{
        {{"der Hund", "dog"}, {"dog", "der Hund"}},
        {{"schwimmen", "Wir ___ im See."}, {"See", "Wir schwimmen im ___."}}};
    for (const auto& [one, other] : pairs) {
        std::vector<Entry> entries{one, other, {"owl", "a bird"}, {"hen", "a fowl"}};
        const auto by_word = [](const Entry& a, const Entry& b) { return a.word < b.word; };
        std::ranges::sort(entries, by_word);
        do {
            std::vector<ListedWord> words;
            words.reserve(entries.size());
            for (const auto& entry : entries)
                words.push_back({{}, entry});
            LessonQueue queue({}, words, {}, {}, {});
            std::string order;
            while (const auto word = queue.next())
                order += word->entry == one || word->entry == other ? 'x' : '-';
            CHECK(order.size() == 4);
            CHECK_LACKS(order, "xx");
        } while (std::next_permutation(entries.begin(), entries.end(), by_word));
    }
}

TEST_CASE("a taught word waits a turn rather than come back straight after its reverse") {
    LessonQueue queue({},
                      {{{}, {"Hund", "dog"}},
                       {{}, {"owl", "1"}},
                       {{}, {"hen", "2"}},
                       {{}, {"dog", "Hund"}},
                       {{}, {"elk", "3"}}},
                      {}, {}, {});
    queue.bring_back(queue.next().value());
    std::vector<std::string> order;
    while (const auto word = queue.next())
        order.push_back(word->entry.word);
    CHECK(join(order, " ") == "owl hen dog elk Hund");
}

TEST_CASE("a day of study ends at four in the morning") {
    Arcade arcade;
    arcade.open_lesson(frugal_list);
    for (const char* line : {"flip", "", "frugal"})
        arcade.say(line);
    arcade.now.today += days(1);
    arcade.now.hour = 3;
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Nothing due");
    arcade.now.hour = 4;
    CHECK(arcade.session->advance(arcade.now));
    CHECK_SAYS(arcade.screen(), "Lesson. 1 due.");
}

TEST_CASE("the first lesson asks for a list, and later ones go on with it") {
    Arcade arcade;
    arcade.open_menu();
    CHECK_SAYS(arcade.say("l"), "4: Academic. Study and IELTS");
    arcade.say("4");
    arcade.say("/known");
    CHECK(only_card(arcade).known);
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Academic: 976 words, 1 known, 0 being learnt.");
    arcade.say("l");
    CHECK(arcade.view().title == "Learn, Academic");
}

TEST_CASE("the first lesson asks what is due from other lists too") {
    Arcade arcade;
    arcade.open_vocab(frugal_list);
    arcade.say("flip");
    arcade.open_menu();
    arcade.say("l");
    CHECK_SAYS(arcade.say("2"), "A ___ cook");
}

TEST_CASE("a lesson reads its file again, and goes on without one that is gone") {
    Arcade arcade;
    arcade.open_lesson(numbered_list(2));
    arcade.say("flip");
    arcade.open_menu();
    arcade.say("l");
    CHECK(finish_lesson(arcade, true) == std::vector<std::string>{"waa", "wab"});

    std::remove(arcade.home.path("list.txt").c_str());
    arcade.now.today += days(1);
    arcade.open_menu();
    CHECK_SAYS(arcade.say("l"), "No new words today: ");
    CHECK(finish_lesson(arcade, true) == std::vector<std::string>{"waa"});
}

TEST_CASE("without a seed, words never met are dealt before any repeat") {
    Arcade arcade;
    for (int game = 0; game < 3; ++game) {
        arcade.open_vocab(numbered_list(60));
        for (int word = 0; word < 20; ++word)
            arcade.say("flip");
    }
    CHECK(test::progress_of(arcade.history()).cards().size() == 60);
}

TEST_CASE("only a level far too easy or too hard brings the advice to change") {
    const auto average = id_of(shipped_lists[1]);
    CHECK_SAYS(level_advice(average, 20, 1), "Expert");
    CHECK_SAYS(level_advice(average, 8, 7), "Beginner");
    CHECK(level_advice(average, 20, 8).empty());
    CHECK(level_advice(average, 3, 0).empty());
    CHECK(level_advice(id_of(shipped_lists[2]), 20, 0).empty());

    Arcade arcade;
    arcade.open_menu();
    for (const char* line : {"3", "", "flip", "flip", "flip", "flip", "flip"})
        arcade.say(line);
    CHECK_SAYS(arcade.say("/quit"), "Average may suit you better");
}

} // namespace lexicade::test
