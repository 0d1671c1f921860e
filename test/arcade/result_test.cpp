#include "lexicade/core/text.hpp"
#include "lexicade/layout/laps.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade {
namespace {

/// Flips a word of Level 1, wins that many, and leaves.
std::string finish_with(test::Arcade& arcade, int marks) {
    arcade.settings.name = "Al";
    arcade.open_menu();
    for (const char* line : {"1", "", "flip"})
        arcade.say(line);
    for (int mark = 0; mark < marks; ++mark) {
        arcade.wait(2000);
        arcade.say(arcade.answer());
    }
    return arcade.say("/quit");
}

std::string shown_at(const test::Arcade& arcade, Area area) {
    std::string text;
    for (const auto& line : arcade.frame(area).panel)
        text += layout::text_of(line) + '\n';
    return text;
}

} // namespace

TEST_CASE("result: a record is cheered only if it beats another") {
    test::Arcade arcade;
    CHECK_LACKS(finish_with(arcade, 1), "New record!");
    CHECK_SAYS(shown_at(arcade, {80, 24}), "the first score");
    CHECK_SAYS(finish_with(arcade, 2), "The old record was 1 mark in 2.0s, by Al.");
    CHECK_SAYS(shown_at(arcade, {40, 12}), "*** New record! ***");
}

TEST_CASE("result: a player outside the top ten is told their own best") {
    test::Arcade arcade;
    arcade.home.write("scores/beginner.tsv", layout::repeated("19\t50000\tBo\t2027-01-01\n", 10));
    CHECK_LACKS(finish_with(arcade, 2), "own best");
    CHECK_SAYS(finish_with(arcade, 1), "Your own best is 2 marks in 4.0s.");
    CHECK_SAYS(finish_with(arcade, 0), "Your own best is 2 marks in 4.0s.");
    CHECK_SAYS(finish_with(arcade, 3), "That beats your own best of 2 marks in 4.0s.");
    CHECK_SAYS(shown_at(arcade, {40, 12}), "Your best");
}

TEST_CASE("result: lines choose a tab, and nothing above the tabs moves") {
    test::Arcade arcade;
    finish_with(arcade, 3);
    REQUIRE(arcade.view().tabs == 2);
    for (const auto area : {Area{40, 12}, Area{80, 24}, Area{80, 24, false}, Area{160, 48}}) {
        arcade.say("/tab 1");
        const auto first = shown_at(arcade, area);
        arcade.say("/tab");
        const auto second = shown_at(arcade, area);
        CHECK_LACKS(first, "Name");
        CHECK_SAYS(second, "Name");
        const auto head = [](const std::string& text) {
            return text.substr(text.find('\n'), text.find("Top ten") - text.find('\n'));
        };
        CHECK(head(first) == head(second));
    }
    arcade.say("/tab");
    arcade.say("/tab back");
    CHECK_SAYS(arcade.say("/tab 3"), "no such tab");
    CHECK_SAYS(shown_at(arcade, {80, 24}), "Name");

    std::string clicks;
    for (const auto& line : arcade.frame({80, 24}).panel)
        for (const auto& span : line)
            clicks += span.click;
    CHECK(clicks == "/tab 1/tab 2");

    arcade.say("y");
    arcade.say("/quit");
    CHECK_LACKS(shown_at(arcade, {80, 24}), "Name");
}

TEST_CASE(
    "result: a daily word opens on its guesses, and on the lines to share when come back to") {
    test::Arcade arcade;
    arcade.open_cougars(4, arcade.now.today);
    for (char letter = 'a'; letter <= 'j'; ++letter)
        arcade.say(std::string(4, letter));
    const auto ending = shown_at(arcade, {80, 24});
    CHECK_SAYS(ending.substr(ending.find('\n')), "You lose");
    CHECK_SAYS(ending, "Skill:");
    arcade.open_cougars(4, arcade.now.today);
    CHECK_SAYS(shown_at(arcade, {80, 24}), "Lexicade daily");
}

TEST_CASE("result: the bars of a long game are its last words, and say so") {
    const auto lines =
        layout::lap_lines(std::vector<Lap>(200, {Milliseconds(1500), Outcome::won}), {60, 2});
    CHECK(layout::width_of(lines) <= 60);
    CHECK_SAYS(layout::text_of(lines[2]), "last 48");
}

} // namespace lexicade
