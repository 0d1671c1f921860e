#include "lexicade/core/text.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

#include <algorithm>

namespace lexicade {
namespace {

using std::chrono::days;
using test::Arcade;

std::string review_from_menu(Arcade& arcade) {
    arcade.open_menu();
    return arcade.say("r");
}

/// The one word being learnt is due after exactly this many days, and is then answered so.
void review_after(Arcade& arcade, int interval, const char* entry) {
    CAPTURE(interval);
    if (interval > 0) {
        const auto due = arcade.now.today + days(interval);
        CHECK_SAYS(review_from_menu(arcade), format_date(due));
        arcade.now.today = due - days(1);
        CHECK_SAYS(review_from_menu(arcade), "due tomorrow");
        arcade.now.today = due;
    }
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Review. 1 word due");
    arcade.open_review();
    CHECK_SAYS(arcade.screen(), "not wasteful");
    arcade.say(entry);
}

std::string missed_words(const Arcade& arcade) {
    const auto progress = test::progress_of(arcade.history());
    std::vector<std::string> cards;
    for (const Card* card : progress.cards())
        if (!card->known)
            cards.push_back(card->entry.word + '=' + card->entry.clue + '@' +
                            std::to_string(card->step));
    std::ranges::sort(cards);
    return join(cards, " ");
}

} // namespace

TEST_CASE("a missed word comes back at growing intervals, and starts over after a relapse") {
    Arcade arcade;
    CHECK_SAYS(review_from_menu(arcade), "Nothing to review");
    arcade.open_vocab("frugal\tnot wasteful\n");
    for (const char letter : std::string("bcdehijkm"))
        arcade.say(std::string(1, letter));
    CHECK(std::get<WordEvent>(arcade.history().at(1).event).outcome == Outcome::missed);

    for (const int interval : {0, 1, 3})
        review_after(arcade, interval, "frugal");
    review_after(arcade, 7, "flip");
    for (const int interval : {0, 1, 3, 7, 21})
        review_after(arcade, interval, "frugal");

    arcade.now.today += days(1000);
    CHECK_SAYS(review_from_menu(arcade), "Known word 1 has 6 letters");
    arcade.say("frugal");
    CHECK_SAYS(review_from_menu(arcade), "Nothing to review");
    CHECK_SAYS(arcade.say("t"), "1 known, 0 being learnt");
    CHECK(arcade.context->store.tables().empty());
}

TEST_CASE("a right answer before its day does not move a word on") {
    Arcade arcade;
    std::string history;
    for (const char* outcome : {"missed", "won", "won"})
        for (int word = 0; word < 3000; ++word)
            history +=
                join({"word\town", outcome, "cake" + std::to_string(word), "\t2027-01-01\n"}, "\t");
    arcade.home.write("data/history.tsv", history + "word\town\twon\tbread\t\t2027-01-01\n");
    arcade.open_menu();
    const auto progress = test::progress_of(arcade.history());
    CHECK(progress.cards().size() == 3001);
    CHECK(std::ranges::count(progress.cards(), test::day("2027-01-02"), &Card::due_date) == 3000);
}

TEST_CASE("stats add the history up") {
    Arcade arcade;
    arcade.home.write("data/history.tsv",
                      test::read_file(LEXICADE_SOURCE "/test/fixtures/history-1.tsv") +
                          "game\taverage\tlost\t0\t2026-12-23\n"
                          "game\tcougars-5\tlost\t10\t2026-12-23\n"
                          "game\tcougars-4\twon\t5\t2026-12-23\n");
    arcade.now.today = test::day("2026-12-23");
    arcade.open_menu();
    const auto stats = arcade.say("t");
    CHECK_LACKS(stats, "Beginner");
    CHECK_SAYS(stats, "Average: 2 games, best 1 mark, accuracy 50%.");
    CHECK_SAYS(stats, "Average: 1 known, 1 being learnt (1 on step 1), ");
    CHECK_SAYS(stats, "3 wins in 4 games; streak 1, best 2. Daily streak: 1 day.");
    CHECK_SAYS(stats, "2 wins in 5 guesses.\n1 win in 10 guesses.");
}

TEST_CASE("the same word in two lists has two cards") {
    Arcade arcade;
    arcade.open_vocab("pain\tbread\n", "french");
    arcade.say("flip");
    arcade.open_vocab("pain\tan ache\n", "english");
    arcade.say("flip");
    CHECK(missed_words(arcade) == "pain=an ache@0 pain=bread@0");
    arcade.say("y");
    arcade.say("pain");
    CHECK(missed_words(arcade) == "pain=an ache@1 pain=bread@0");
}

TEST_CASE("cards follow a mended file, and rest when their word is taken out") {
    Arcade arcade;
    arcade.open_vocab("recieve\tto get\nfrugal\tthirfty\nowl\ta bird\n");
    for (int word = 0; word < 3; ++word)
        arcade.say("flip");
    arcade.open_vocab("receive\tto get\nfrugal\tthrifty\nhen\ta farm bird\n");
    CHECK(missed_words(arcade) == "frugal=thrifty@0 receive=to get@0");

    const auto events = arcade.history().size();
    arcade.open_vocab("receive\tto get\nfrugal\tthrifty\nhen\ta farm bird\n");
    CHECK(arcade.history().size() == events);
}

TEST_CASE("a game under a wrong calendar does not hide its words") {
    Arcade arcade;
    const auto today = arcade.now.today;
    arcade.now.today = today + days(3653);
    arcade.open_vocab("frugal\tnot wasteful\n");
    arcade.say("flip");
    arcade.say("y");
    arcade.say("frugal");
    arcade.now.today = today;
    for (const int interval : {0, 3})
        review_after(arcade, interval, "frugal");
}

TEST_CASE("a journey west, to where it is still yesterday, does not end a rest") {
    Arcade arcade;
    arcade.open_vocab("frugal\tnot wasteful\n");
    arcade.say("flip");
    for (const int interval : {0, 1, 3, 7})
        review_after(arcade, interval, "frugal");
    arcade.now.today -= days(1);
    review_after(arcade, 22, "frugal");
}

TEST_CASE("playing again starts from the file as it is now, or as it was if it has gone") {
    Arcade arcade;
    arcade.open_vocab("frugal\tthirfty\n");
    arcade.say("flip");
    arcade.home.write("list.txt", "frugal\tthrifty\n");
    CHECK_SAYS(arcade.say("y"), "thrifty");
    arcade.say("flip");
    std::remove(arcade.home.path("list.txt").c_str());
    CHECK_SAYS(arcade.say("y"), "thrifty");
}

TEST_CASE("a seeded level is practice, and stays out of the stats") {
    Arcade arcade;
    arcade.settings.seed = 1;
    arcade.open_menu();
    for (const char* line : {"1", "", "flip", "/quit", "n", "4", "/giveup", "n"})
        arcade.say(line);
    const auto stats = arcade.say("t");
    CHECK_SAYS(stats, "VocEnhancer: no games yet");
    CHECK_SAYS(stats, "Cats and Cougars: no games yet");
}

} // namespace lexicade
