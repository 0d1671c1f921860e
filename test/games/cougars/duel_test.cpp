#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/solver/result.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade::cougars::duel {
namespace {

using test::Arcade;

std::string say_each(Arcade& arcade, std::string_view lines) {
    std::string told;
    for (const auto line : split(lines, ' '))
        told += arcade.say(line);
    return told;
}

std::string machines_secret(Arcade& arcade, std::string_view against) {
    arcade.open_duel(against);
    const auto told = say_each(arcade, "cake /giveup");
    return to_lower(told.substr(told.find("secret was ") + 11, 4));
}

/// Guesses that can never win, until the duel ends.
std::string stall(Arcade& arcade) {
    std::string told;
    for (char letter = 'a'; arcade.view().screen == Screen::playing; ++letter)
        told += arcade.say(std::string(4, letter));
    return told;
}

} // namespace

TEST_CASE("a duel's secret is a word that strict play accepts") {
    Arcade arcade;
    arcade.open_duel("cat");
    CHECK(arcade.view().question == "Your secret");
    CHECK_SAYS(arcade.say("cakes"), "A secret has 4 letters.");
    CHECK_SAYS(arcade.say("deed"), "no letter twice");
    CHECK_SAYS(arcade.say("abcd"), "not in the word list");
    CHECK_SAYS(arcade.say("CATS"), "Type a guess");
    CHECK(arcade.view().question.empty());
}

TEST_CASE("a machine answers every guess, and a seed repeats the duel") {
    Arcade arcade;
    arcade.settings.seed = 3;
    const auto play = [&](std::string_view against) {
        arcade.open_duel(against);
        arcade.say("cake");
        return stall(arcade);
    };
    for (const auto* against : {"kitten", "cat", "cougar"})
        CHECK(play(against) == play(against));
    const auto told = play("cougar");
    CHECK_SAYS(told, "Cougar tried TAME: 2 cats, 0 cougars.");
    CHECK_SAYS(told, "Cougar tried CAKE: 4 cats, 0 cougars.\nYou lose.");
    arcade.open_menu();
    CHECK_LACKS(arcade.say("t"), "Duels");
}

TEST_CASE("the first to find the secret wins, and both in one round is a draw") {
    Arcade arcade;
    arcade.settings.seed = 3;
    const auto secret = machines_secret(arcade, "cougar");
    arcade.open_duel("cougar");
    CHECK_SAYS(say_each(arcade, "cake " + secret), "You win.");
    arcade.open_duel("cougar");
    CHECK_SAYS(say_each(arcade, "tame " + secret), "A draw.");
    CHECK_LACKS(say_each(arcade, "y cake /giveup"), to_upper(secret));
}

TEST_CASE("friends have as many turns each, and neither secret is told before the end") {
    Arcade arcade;
    arcade.open_duel("friend");
    CHECK(hides_entry(arcade.view()));
    const auto told = say_each(arcade, "cake moth acre /status");
    CHECK_FALSE(hides_entry(arcade.view()));
    CHECK_SAYS(told, "Player 1 tried ACRE: 0 cats, 0 cougars.\nPlayer 2 to guess.");
    CHECK_LACKS(to_lower(told), "cake");
    CHECK_LACKS(to_lower(told), "moth");
    SUBCASE("the second wins") {
        CHECK_SAYS(arcade.say("cake"), "Player 2 wins.");
    }
    SUBCASE("the second has a last guess") {
        CHECK_SAYS(say_each(arcade, "lake moth"), "Player 2 has one guess to draw.");
        CHECK_SAYS(arcade.say("make"), "Player 1 wins.");
    }
    SUBCASE("neither finds it") {
        CHECK_SAYS(stall(arcade), "A draw.");
        CHECK(scorecard_on(arcade.view().page)->number == max_guesses);
    }
}

TEST_CASE("home and stats count the duels against each opponent, and leaving one is a loss") {
    Arcade arcade;
    arcade.open_duel("kitten");
    say_each(arcade, "cake /quit");
    arcade.open_duel("kitten");
    say_each(arcade, "cake aaaa /quit");
    arcade.open_duel("friend");
    say_each(arcade, "cake moth moth cake y cake moth moth lake");
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "v: Duel. Kitten 0-1-0, Friend 1-0-1.");
    const auto stats = arcade.say("t");
    CHECK_SAYS(stats, "Duels against the kitten: 0 wins, 1 loss, 0 draws.");
    CHECK_SAYS(stats, "Duels against a friend: 1 win, 0 losses, 1 draw.");
    CHECK_SAYS(stats, "Cats and Cougars: no games yet.");
}

} // namespace lexicade::cougars::duel
