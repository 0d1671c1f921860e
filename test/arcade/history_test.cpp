#include "lexicade/arcade/daily.hpp"
#include "lexicade/arcade/schedule.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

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

std::string play_daily(Arcade& arcade, Date date, bool win) {
    arcade.open_cougars({.length = 3, .daily = date});
    const auto secrets = arcade.sitting->words.secrets(3);
    arcade.say(win ? encode_utf8(secrets[cougars::daily_secret(date, secrets.size())]) : "/giveup");
    return arcade.say("n");
}

} // namespace

TEST_CASE("a missed word comes back at growing intervals, and starts over after a relapse") {
    Arcade arcade;
    CHECK_SAYS(review_from_menu(arcade), "Nothing to review");
    arcade.open_vocab("frugal\tnot wasteful\n");
    for (const char letter : std::string("bcdehijkm"))
        arcade.say(std::string(1, letter));
    CHECK(Progress(arcade.sitting->ledger).cards().at(0).last_miss.outcome == Outcome::missed);

    for (const int interval : {0, 1, 3})
        review_after(arcade, interval, "frugal");
    review_after(arcade, 7, "flip");
    for (const int interval : {0, 1, 3, 7, 21})
        review_after(arcade, interval, "frugal");

    arcade.now.today += days(1000);
    CHECK_SAYS(review_from_menu(arcade), "Nothing to review");
    CHECK_SAYS(arcade.say("t"), "1 word met, 0 being learnt, 1 learnt");
    CHECK(arcade.sitting->ledger.tables().empty());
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
    const Progress progress(arcade.sitting->ledger);
    CHECK(progress.cards().size() == 3000);
    CHECK(std::ranges::count(progress.cards(), test::day("2027-01-02"), &Card::due) == 3000);
}

TEST_CASE("playing a review again deals only what is still due") {
    Arcade arcade;
    arcade.open_vocab("cake\n");
    arcade.say("flip");
    arcade.open_review();
    arcade.say("flip");
    CHECK_SAYS(arcade.say("y"), "Word 1 of 1");
    arcade.say("cake");
    CHECK_SAYS(arcade.say("y"), "due tomorrow");
    CHECK(arcade.session->finished());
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
    CHECK_SAYS(stats, "Beginner: no games yet");
    CHECK_SAYS(stats,
               "Average: 2 games, best 1 mark, accuracy 50%; 2 words met, 1 being learnt, 0");
    CHECK_SAYS(stats, "3 wins in 4 games; streak 1, best 2. Daily streak: 1 day.");
    CHECK_SAYS(stats, "2 wins in 5 guesses.\n1 win in 10 guesses.");
}

TEST_CASE("only the first try of today's word counts toward the streak") {
    Arcade arcade;
    auto& today = arcade.now.today;
    const auto streak = [&] { return daily_streak(arcade.history(), 3, today); };
    play_daily(arcade, today, true);
    today += days(1);
    CHECK(streak() == 1);
    CHECK_SAYS(play_daily(arcade, today, true), "Streak: 2 days");
    CHECK_SAYS(play_daily(arcade, today, false), "(practice)");
    CHECK_SAYS(play_daily(arcade, today + days(1), true), "(practice)");
    CHECK(streak() == 2);

    today += days(1);
    SUBCASE("a day is skipped") {
        today += days(1);
    }
    SUBCASE("a loss is replayed") {
        play_daily(arcade, today, false);
        play_daily(arcade, today, true);
    }
    SUBCASE("the first try is abandoned") {
        arcade.open_cougars({.length = 3, .daily = today});
        arcade.say("qqq");
        arcade.say("/quit");
        play_daily(arcade, today, true);
    }
    CHECK(streak() == 0);
}

TEST_CASE("the daily word from the menu ends on its own lines") {
    Arcade arcade;
    arcade.open_menu();
    arcade.say("d");
    CHECK(arcade.view().title == "Daily word");
    arcade.say("/giveup");
    CHECK_SAYS(arcade.say("n"), "Lexicade daily 2027-03-01, 4 letters\n");
    CHECK_SAYS(arcade.say(""), "Daily word. Not found today");
}

TEST_CASE("the daily's lines to share give no letters away") {
    Arcade arcade;
    arcade.open_cougars({.own = test::own_list_of("cake\n"), .daily = arcade.now.today});
    arcade.say("acre");
    arcade.say("cake");
    CHECK(arcade.say("n").ends_with("\nLexicade daily 2027-03-01, 4 letters (practice)\n"
                                    "Found in 2 guesses.\n"
                                    "Cats    1 4\n"
                                    "Cougars 2 0\n"));
}

} // namespace lexicade
