#include "lexicade/games/rush/daily.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/rush/opener.hpp"
#include "lexicade/games/seeded_deal.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lexicade::rush {
namespace {

void open_daily_rush(test::Arcade& arcade, Date daily) {
    arcade.open_menu();
    arcade.session.emplace(*arcade.context, new_spec(*arcade.context, daily), arcade.mode,
                           arcade.now);
}

/// "cake c___"
std::string word_and_tiles(const test::Arcade& arcade) {
    const auto board = arcade.view().board.value();
    for (auto passage : board.narration)
        if (passage.text.find('_') != std::string::npos) {
            std::erase(passage.text, ' ');
            return arcade.answer() + ' ' + passage.text;
        }
    return {};
}

std::vector<std::string> answer_words(test::Arcade& arcade, int count) {
    std::vector<std::string> words;
    for (int word = 0; word < count; ++word) {
        words.push_back(word_and_tiles(arcade));
        arcade.wait(3000);
        arcade.say(arcade.answer());
    }
    return words;
}

} // namespace

TEST_CASE("daily Rush: a date's words and letters are the same in every release") {
    test::Arcade arcade;
    SUBCASE("with a seed") {
        arcade.settings.seed = 5;
    }
    SUBCASE("with a history") {
        arcade.copy_release_1_0();
    }
    open_daily_rush(arcade, test::day("2027-01-15"));
    arcade.say("");
    CHECK(join(answer_words(arcade, 9), ", ") ==
          "mention ___t_o_, jacket ja____, grandmother _r__d___he_, doubt __ub_, insurance "
          "_n_u__n__, dignity __g_i__, horizon ho_____, bruise __u_s_, philistine _h_li__i__");
}

TEST_CASE("daily Rush: a word's letters do not depend on the way to it") {
    test::Arcade straight;
    test::Arcade roundabout;
    for (auto* arcade : {&straight, &roundabout}) {
        open_daily_rush(*arcade, arcade->now.today);
        arcade->say("");
    }
    roundabout.say("flip");
    CHECK(answer_words(straight, 6).back() == answer_words(roundabout, 6).back());
}

TEST_CASE("daily Rush: one try, lines to share, and then practice") {
    test::Arcade arcade;
    arcade.open_menu();
    arcade.say("a");
    arcade.say("/quit");
    CHECK_SAYS(arcade.screen(), "Daily Rush. Not played");
    arcade.say("a");
    arcade.say("");
    answer_words(arcade, 5);
    const std::string lines = "Lexicade daily Rush 2027-03-01\n8 marks, lasted 15s, best streak 5\n"
                              "Beginner 4, Average 1, Expert 0";
    CHECK_SAYS(arcade.say("/quit"), lines);

    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Daily Rush. 8 marks");
    CHECK_SAYS(arcade.say("a"), lines);
    CHECK(arcade.view().share == lines);
    arcade.say("y");
    answer_words(arcade, 1);
    CHECK_LACKS(arcade.say("/quit"), "Lexicade daily");
    CHECK(arcade.top_ten("rush").empty());
    CHECK(real_games(arcade.history(), game_id).size() == 1);
}

TEST_CASE("daily Rush: starting uses the try up, for a kill or a second window too") {
    test::Arcade arcade;
    auto context = arcade.new_context();
    Session second(context, new_spec(context, arcade.now.today), {}, arcade.now);
    open_daily_rush(arcade, arcade.now.today);
    arcade.say("");
    second.submit("", arcade.now);
    CHECK(second.view(arcade.now).screen == Screen::result);

    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Daily Rush. Not finished");
    CHECK_SAYS(arcade.say("a"), "Lexicade daily Rush 2027-03-01\nBegun, but not finished");
}

TEST_CASE("daily Rush: another date is practice, and so is a day that was played ahead") {
    test::Arcade arcade;
    const auto play = [&](Date daily) {
        open_daily_rush(arcade, daily);
        arcade.say("");
        answer_words(arcade, 1);
        return arcade.say("/quit");
    };
    const auto tomorrow = arcade.now.today + std::chrono::days(1);
    CHECK_SAYS(play(test::day("2027-02-01")), "2027-02-01 (practice)");
    CHECK_SAYS(play(tomorrow), "2027-03-02 (practice)");
    arcade.now.today = tomorrow;
    CHECK_SAYS(play(tomorrow), "2027-03-02 (practice)");
    CHECK(real_games(arcade.history(), game_id).empty());
}

TEST_CASE("daily Rush: plain mode ends on the lines to share, once") {
    const test::Sandbox home;
    for (int run = 0; run < 2; ++run) {
        test::Process plain(home.lexicade({"rush", "--daily"}));
        plain.send("/quit\n");
        const auto out = plain.wait().out;
        CHECK(out.ends_with("Beginner 0, Average 0, Expert 0\n"));
        CHECK(out.find("Lexicade daily Rush") == out.rfind("Lexicade daily Rush"));
    }
}

TEST_CASE("a seed deals the same words from a level that has grown") {
    for (const auto& shipped : shipped_lists) {
        auto entries = ShippedWords(LEXICADE_SOURCE "/words").entries(shipped.name);
        REQUIRE(entries.size() >= shipped.seeded_words);
        const auto deal = [&] {
            Random random(1);
            return seeded_deal(entries, 20, id_of(shipped), random);
        };
        const auto before = deal();
        entries.push_back({"newcomer", "one who has just arrived"});
        CHECK(deal() == before);
    }
}

} // namespace lexicade::rush
