#include "lexicade/games/rush/rules.hpp"

#include "lexicade/core/random.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/pty.hpp"

#include <algorithm>

namespace lexicade::rush {
namespace {

using test::Arcade;

void start_rush(Arcade& arcade) {
    arcade.settings.name = "Al";
    arcade.open_menu();
    arcade.say("u");
    arcade.say("");
}

struct SimulatedPlayer {
    /// Of a hundred words at each level.
    std::array<std::size_t, level_count> words_known;
    /// To read a clue and type the answer, or to give up on it.
    int milliseconds_a_word;
};

/// One answer in ten has a slip, and is typed again.
Milliseconds length_of_game(const SimulatedPlayer& player, Random& random) {
    Race race;
    for (Milliseconds time(0);;) {
        const bool knows = random.below(100) < player.words_known.at(race.level);
        const bool slips = knows && random.below(10) == 0;
        if (slips)
            race.answer_wrongly();
        time += Milliseconds(player.milliseconds_a_word) * (slips ? 3 : 2) / 2;
        if (time >= race.end)
            return race.end;
        if (knows)
            race.answer_rightly();
        else
            race.skip();
    }
}

int median_seconds(const SimulatedPlayer& player) {
    Random random(1);
    std::vector<int> games(201);
    for (auto& seconds : games)
        seconds = whole_seconds(length_of_game(player, random));
    std::ranges::sort(games);
    return games[games.size() / 2];
}

} // namespace

TEST_CASE("a learner lasts a minute and a half, a fluent player three to five, nobody for ever") {
    const int learner = median_seconds({{85, 45, 15}, 7000});
    const int fluent = median_seconds({{99, 95, 75}, 4000});
    INFO("a learner lasts ", learner, " s, and a fluent player ", fluent, " s");
    CHECK((learner >= 75 && learner <= 105));
    CHECK((fluent >= 180 && fluent <= 300));

    Race perfect;
    for (int word = 0; word < 10000; ++word)
        perfect.answer_rightly();
    CHECK(perfect.end == std::chrono::seconds(300));
}

TEST_CASE("right answers climb, earn more and add time; a skip drops and costs time") {
    Arcade arcade;
    start_rush(arcade);
    CHECK_SAYS(arcade.screen(), "Marks 0, Streak 0, Time 60s.");
    CHECK_SAYS(arcade.say("e"), "Type the whole answer");
    for (int word = 0; word < 3; ++word)
        arcade.say(arcade.answer());
    CHECK_SAYS(arcade.say(arcade.answer()), "+1 mark, +5s. Up to Average!");
    CHECK_SAYS(arcade.say(arcade.answer()), "Marks 8, Streak 5 x2, Time 85s.");
    CHECK_SAYS(arcade.say(std::string(arcade.answer().size(), 'z')), "Streak 0, Time 83s.");
    const auto skipped = arcade.say("flip");
    CHECK_SAYS(skipped, "Down to Beginner.");
    CHECK_SAYS(skipped, "Time 78s.");

    const auto ending = arcade.say("/quit");
    CHECK_SAYS(ending, "Beginner 4, Average 1, Expert 0.\nAverage is the level for you");
    CHECK(arcade.top_ten("rush").at(0).marks == 8);
    arcade.say("n");
    CHECK_SAYS(arcade.screen(), "Review. 1 word due");
}

TEST_CASE("Rush ends at zero with no key pressed, and a late answer does not count") {
    Arcade arcade;
    start_rush(arcade);
    arcade.say(arcade.answer());
    arcade.wait(64999);
    CHECK_FALSE(arcade.session->advance(arcade.now));
    CHECK(arcade.session->until_time_is_up(arcade.now) == Milliseconds(1));
    const auto answer = arcade.answer();
    arcade.wait(500);
    SUBCASE("no key") {
        CHECK(arcade.session->advance(arcade.now));
    }
    SUBCASE("a late answer") {
        arcade.say(answer);
    }
    CHECK_SAYS(arcade.screen(), "Time is up.\n1 mark in 65.0s");
}

TEST_CASE("Rush makes no card of an unanswered word that is left on screen") {
    Arcade arcade;
    start_rush(arcade);
    const auto answered = arcade.answer();
    arcade.say(answered);
    SUBCASE("by leaving") {
        arcade.say("/quit");
    }
    SUBCASE("by the clock") {
        arcade.wait(70000);
        arcade.session->advance(arcade.now);
    }
    REQUIRE(arcade.view().screen == Screen::result);
    const auto progress = test::progress_of(arcade.history());
    REQUIRE(progress.cards().size() == 1);
    CHECK(progress.cards().front()->entry.word == answered);
}

TEST_CASE("a pause in Rush deals a new word, and makes no card of the hidden one") {
    Arcade arcade;
    start_rush(arcade);
    const auto hidden = arcade.answer();
    arcade.say(std::string(hidden.size(), 'z'));
    arcade.say(std::string(hidden.size(), 'q'));
    SUBCASE("Esc") {
        arcade.session->escape(arcade.now);
        arcade.session->escape(arcade.now);
    }
    SUBCASE("help, closed by the answer") {
        arcade.say("?");
        arcade.say(hidden);
    }
    CHECK(arcade.answer() != hidden);
    CHECK_SAYS(arcade.say("/quit"), "0 marks");
    CHECK(test::progress_of(arcade.history()).cards().empty());
}

TEST_CASE("help in plain mode keeps Rush's word") {
    Arcade arcade;
    arcade.mode.can_hide_word = false;
    start_rush(arcade);
    const auto answer = arcade.answer();
    arcade.say("?");
    CHECK_SAYS(arcade.say(answer), "Marks 1");
}

TEST_CASE("Rush learns nothing from a word that was skipped at once, or cut off") {
    Arcade arcade;
    start_rush(arcade);
    arcade.wait(1999);
    arcade.say("flip");
    SUBCASE("nothing was tried") {
        const auto ending = arcade.say("/quit");
        CHECK_LACKS(ending, "is the level");
        CHECK_LACKS(ending, "Words to learn");
        CHECK(test::progress_of(arcade.history()).cards().empty());
    }
    SUBCASE("one was thought over") {
        arcade.wait(2000);
        const auto word = arcade.answer();
        arcade.say("flip");
        CHECK_SAYS(arcade.say("/quit"), "to learn from.\nWords to learn:\n" + word);
        CHECK(test::progress_of(arcade.history()).cards().size() == 1);
    }
    SUBCASE("the clock cut off the only word of a level") {
        for (int word = 0; word < answers_to_climb; ++word)
            arcade.say(arcade.answer());
        arcade.wait(100000);
        arcade.session->advance(arcade.now);
        CHECK_SAYS(arcade.screen(), "Beginner is the level");
    }
}

TEST_CASE("a pause holds the countdown, but help in plain mode does not") {
    for (const bool can_hide_word : {true, false}) {
        Arcade arcade;
        arcade.mode.can_hide_word = can_hide_word;
        start_rush(arcade);
        arcade.say("?");
        arcade.wait(61000);
        arcade.session->advance(arcade.now);
        CHECK(arcade.view().screen == (can_hide_word ? Screen::help : Screen::result));
    }
}

TEST_CASE("the real program ends Rush by itself, in plain mode and on the full screen") {
    // Eleven skips leave five seconds.
    std::string skips;
    for (int skip = 0; skip < 11; ++skip)
        skips += "flip\n";
    const test::Sandbox home;
    test::Process plain(home.lexicade({"rush"}));
    plain.send(skips);
    test::Pty pty(home.lexicade({"rush"}));
    EXPECT(pty, shows("Enter to start"));
    pty.send('\n' + skips);
    EXPECT(pty, shows("Play again?"));
    const auto ended = plain.wait();
    CHECK(ended.status == 0);
    CHECK_SAYS(ended.out, "Time is up.");
}

} // namespace lexicade::rush
