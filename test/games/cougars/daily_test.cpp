#include "lexicade/games/cougars/daily.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/cougars/options.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

#include <set>

namespace lexicade::cougars {
namespace {

using std::chrono::days;
using test::Arcade;

std::string word_of(const Arcade& arcade, Date date, int length = 3) {
    return encode_utf8(daily_secret(ShippedWords(arcade.words_folder), length, date));
}

std::string play_daily(Arcade& arcade, Date date, bool win) {
    arcade.open_cougars(3, date);
    if (arcade.view().screen == Screen::playing)
        arcade.say(win ? word_of(arcade, date) : "/giveup");
    return arcade.say("n");
}

std::string stats_of(Arcade& arcade) {
    arcade.open_menu();
    return arcade.say("t");
}

/// Today's word in a second window.
struct OtherWindow {
    explicit OtherWindow(Arcade& arcade) : context(arcade.new_context()) {
        session.emplace(context, new_spec(context, 3, arcade.now.today), SessionMode{}, arcade.now);
    }

    Context context;
    std::optional<Session> session;
};

} // namespace

TEST_CASE("a date's word is the one that release 1.0 gave") {
    const Arcade arcade;
    const auto expected = test::read_file(LEXICADE_SOURCE "/test/fixtures/release-1.0/daily.tsv");
    for (const auto line : split(trim(expected), '\n')) {
        const auto fields = split(line, '\t');
        CHECK(word_of(arcade, test::day(fields[0]), length_of(fields[1])) == fields[1]);
    }
}

TEST_CASE("dropping a secret changes no day but its own") {
    Arcade arcade;
    const auto first = arcade.now.today;
    const auto dropped = word_of(arcade, first);
    auto secrets = test::read_file(arcade.words_folder + "/cougars/secrets-3.txt");
    arcade.home.write("cougars/secrets-3.txt", secrets.erase(secrets.find(dropped + '\n'), 4));
    arcade.home.write("cougars/daily-3.txt",
                      test::read_file(arcade.words_folder + "/cougars/daily-3.txt"));
    const ShippedWords without(arcade.home.path(""));
    CHECK_SAYS(secrets, encode_utf8(daily_secret(without, 3, first)));
    for (auto date = first + days(1); date < first + days(60); date += days(1))
        CHECK(encode_utf8(daily_secret(without, 3, date)) == word_of(arcade, date));
}

TEST_CASE("any run of days uses every secret of a list before one repeats") {
    std::vector<Letters> secrets;
    for (char32_t letter = 0; letter < 60; ++letter)
        secrets.push_back({letter});
    for (const char* first : {"1969-12-01", "2027-02-20"}) {
        std::set<Letters> dealt;
        for (int later = 0; later < 60; ++later)
            dealt.insert(daily_secret(secrets, test::day(first) + days(later)));
        CHECK(dealt.size() == 60);
    }
}

TEST_CASE("only the first try of today's word counts toward the streak") {
    Arcade arcade;
    auto& today = arcade.now.today;
    const auto streak = [&] {
        return daily_streak(daily_results(arcade.history(), secrets_list(3)), today);
    };
    play_daily(arcade, today, true);
    today += days(1);
    CHECK(streak() == 1);
    CHECK_SAYS(play_daily(arcade, today, true), "Streak: 2 days");
    CHECK_SAYS(play_daily(arcade, today - days(1), false), "(practice)");
    CHECK(streak() == 2);

    today += days(1);
    SUBCASE("a day is skipped") {
        today += days(1);
    }
    SUBCASE("a loss is opened again") {
        play_daily(arcade, today, false);
        CHECK_SAYS(play_daily(arcade, today, true), "Not found after 0 guesses");
    }
    CHECK(streak() == 0);
}

TEST_CASE("a daily word that is left comes back with its guesses, notes, hint and time") {
    Arcade arcade;
    const auto date = arcade.now.today;
    arcade.open_cougars(3, date);
    arcade.wait(8000);
    for (const char* line : {"qqq", "+z", "/clue", "/hint"})
        arcade.say(line);
    const auto left = arcade.say("/quit");
    CHECK_SAYS(left, "will wait");
    CHECK_LACKS(left, "secret");

    SUBCASE("on the same day") {}
    SUBCASE("after midnight") {
        arcade.now.today += days(1);
    }
    arcade.open_cougars(3, date);
    CHECK_SAYS(arcade.screen(), "QQQ: ");
    CHECK_SAYS(arcade.screen(), "Chances 9, Time 8s");
    const auto meaning = ShippedWords(arcade.words_folder).meaning_of(word_of(arcade, date));
    CHECK_SAYS(arcade.screen(), "Clue: " + meaning);
    CHECK_SAYS(arcade.say("/status"), "Letters in: Z.");
    CHECK_SAYS(arcade.say(word_of(arcade, date)), "Found in 2 guesses, with a hint.");
    CHECK_SAYS(stats_of(arcade), "1 win in 1 game");
}

TEST_CASE("a daily word that is resumed in strict play keeps its earlier guesses") {
    Arcade arcade;
    arcade.open_cougars(3, arcade.now.today);
    arcade.say("qqq");
    arcade.say("xyz");
    arcade.settings.options = {{strict_option, ""}};
    arcade.open_cougars(3, arcade.now.today);
    CHECK_SAYS(arcade.screen(), "QQQ: ");
    CHECK_SAYS(arcade.screen(), "XYZ: ");
    CHECK_SAYS(arcade.screen(), "Chances 8");
}

TEST_CASE("a finished daily word reopens on its result, and what follows is practice") {
    Arcade arcade;
    const auto farewell = play_daily(arcade, arcade.now.today, true);
    const auto share = farewell.substr(farewell.find("Lexicade daily"));
    for (int replay = 0; replay < 3; ++replay) {
        arcade.open_cougars(3, arcade.now.today);
        CHECK_SAYS(arcade.screen(), "You win");
        CHECK_SAYS(arcade.screen(), share);
        CHECK_SAYS(arcade.say("y"), "Marks 0,");
        CHECK(arcade.view().title == "Cats and Cougars, practice");
        arcade.say("/giveup");
    }
    CHECK_SAYS(stats_of(arcade), "1 win in 1 game;");
}

TEST_CASE("a daily word that release 1.0 finished reopens on its result") {
    Arcade arcade;
    arcade.copy_release_1_0();
    arcade.now.today = test::day("2026-12-24");
    arcade.open_menu();
    CHECK_SAYS(arcade.say("d"), "2026-12-24, 4 letters\nFound in 2 guesses.\nStreak: 3 days\n");
}

TEST_CASE("a word that was played ahead is practice when its day comes") {
    Arcade arcade;
    const auto tomorrow = arcade.now.today + days(1);
    CHECK_SAYS(play_daily(arcade, tomorrow, false), "(practice)");
    arcade.now.today = tomorrow;
    CHECK_SAYS(play_daily(arcade, tomorrow, true), "(practice)\nFound in 1 guess");
    CHECK_SAYS(stats_of(arcade), "Cats and Cougars: no games yet");
}

TEST_CASE("two windows share the one try") {
    Arcade arcade;
    arcade.open_cougars(3, arcade.now.today);
    OtherWindow other(arcade);
    arcade.say("qqq");
    other.session->submit("xxx", arcade.now);
    const auto told = arcade.say("zzz");
    CHECK_SAYS(told, "From another window: XXX.");
    CHECK_SAYS(told, "Chances 7");

    other.session->submit("/giveup", arcade.now);
    CHECK_SAYS(arcade.say(word_of(arcade, arcade.now.today)), "(practice)\nFound in 4 guesses");
    CHECK_SAYS(stats_of(arcade), "0 wins in 1 game");
}

TEST_CASE("a menu left open past midnight shows the new day at the next key") {
    Arcade arcade;
    arcade.open_menu();
    arcade.say("d");
    CHECK(arcade.view().title == "Daily word of 2027-03-01");
    CHECK_SAYS(arcade.say("/giveup"), "Lexicade daily 2027-03-01, 4 letters\n");
    CHECK_SAYS(arcade.say("n"), "Daily word. Not found today");
    arcade.now.today += days(1);
    SUBCASE("a key that only moves") {
        CHECK(arcade.session->advance(arcade.now));
        CHECK_SAYS(arcade.screen(), "Daily word. Not played today");
    }
    SUBCASE("a choice") {
        CHECK_SAYS(arcade.say("d"), "The daily word of 2027-03-02.");
    }
}

TEST_CASE("the daily's lines to share give no letters away") {
    Arcade arcade;
    arcade.settings.any_character = true;
    arcade.open_cougars_on("cake\n", 4, arcade.now.today);
    arcade.say("acre");
    arcade.say("cake");
    CHECK(arcade.say("n").ends_with("Lexicade daily 2027-03-01, 4 letters (practice)\n"
                                    "Found in 2 guesses.\n"
                                    "1🐱 2🐾\n4🐱 0🐾\n"));
}

TEST_CASE("a daily word that began in strict play goes on so, and its lines say it") {
    Arcade arcade;
    arcade.settings.options = {{strict_option, ""}};
    arcade.open_cougars(3, arcade.now.today);
    arcade.say("cwm");
    arcade.settings.options.clear();
    arcade.open_cougars(3, arcade.now.today);
    CHECK_SAYS(arcade.say("xyz"), "Strict play");
    CHECK_SAYS(arcade.say(word_of(arcade, arcade.now.today)), "\n3* 0o\nPlayed with --strict\n");
}

TEST_CASE("a daily result has the coach's remarks, and a loss names the streak that it ends") {
    Arcade arcade;
    auto& today = arcade.now.today;
    for (int day = 0; day < 2; ++day, today += days(1))
        play_daily(arcade, today, true);
    arcade.open_cougars(3, today);
    arcade.say("qqq");
    const auto told = arcade.say("/giveup");
    CHECK_SAYS(told, "That ends your streak of 2 days.");
    CHECK_SAYS(told, "QQQ left ");
    CHECK_SAYS(stats_of(arcade), "Best daily streak at 3 letters: 2 days.");
}

TEST_CASE("a daily word that is unfinished when its day ends is a loss") {
    Arcade arcade;
    auto& today = arcade.now.today;
    play_daily(arcade, today, true);
    today += days(1);
    arcade.open_cougars(3, today);
    arcade.say("qqq");
    // Neither a note alone, nor a word played ahead, is a game.
    arcade.open_cougars(4, today);
    arcade.say("+a");
    arcade.open_cougars(3, today + days(1));
    arcade.say("qqq");
    CHECK_SAYS(stats_of(arcade), "1 win in 1 game; streak 1");
    today += days(2);
    CHECK_SAYS(stats_of(arcade), "1 win in 2 games; streak 0");
}

TEST_CASE("a win after a clue stays out of the chart of guesses") {
    Arcade arcade;
    arcade.open_cougars(3, arcade.now.today);
    arcade.say("/clue");
    arcade.say(word_of(arcade, arcade.now.today));
    arcade.now.today += days(1);
    play_daily(arcade, arcade.now.today, true);
    const auto stats = stats_of(arcade);
    CHECK_SAYS(stats, "2 wins in 2 games");
    CHECK_SAYS(stats, "1 win in 1 guess.");
}

TEST_CASE("a daily result that is left open past midnight offers the new word") {
    Arcade arcade;
    arcade.open_cougars(3, arcade.now.today);
    CHECK_SAYS(arcade.say("/giveup"), "The next word comes at midnight.");
    arcade.now.today += days(2);
    CHECK(arcade.session->advance(arcade.now));
    CHECK_SAYS(arcade.screen(), "Today's word is waiting.");
    CHECK_SAYS(arcade.say("y"), "The daily word of 2027-03-03.");
    CHECK_SAYS(arcade.say(word_of(arcade, arcade.now.today)), "Streak: 1 day");
}

TEST_CASE("/assist is remembered, and plain mode's letters follow it") {
    Arcade arcade;
    const auto play = [&] {
        arcade.open_cougars_on("flag\n");
        for (const char* guess : {"flat", "flax", "flaw"})
            arcade.say(guess);
        return arcade.say("/status");
    };
    CHECK_SAYS(play(), "f l a _\n");
    CHECK_SAYS(arcade.say("/status"), "Letters in: A, F, L. Letters out: T, W, X.");
    arcade.say("/assist");
    CHECK_SAYS(play(), "Letters in: none. Letters out: none.");
}

TEST_CASE("a word that fits every result, but is never a secret, is told so") {
    Arcade arcade;
    auto date = arcade.now.today;
    while (word_of(arcade, date, 4) != "gold")
        date += days(1);
    arcade.open_cougars(4, date);
    CHECK_LACKS(arcade.say("bold"), "never a secret");
    CHECK_SAYS(arcade.say("told"), "TOLD fitted every result, but it is never a secret.");
    CHECK_LACKS(arcade.say("cats"), "never a secret");
    CHECK_LACKS(arcade.say("fold"), "never a secret");
}

} // namespace lexicade::cougars
