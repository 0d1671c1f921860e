#include "lexicade/core/text.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade {
namespace {

std::string home_cursor(test::Arcade& arcade) {
    arcade.open_menu();
    return choices_on(arcade.view().page).at(arcade.view().first_choice).key;
}

void give_up_daily_word(test::Arcade& arcade) {
    arcade.open_menu();
    for (const char* line : {"d", "abcd", "/giveup"})
        arcade.say(line);
}

/// The text that a click on the panel would take for that key.
std::string clickable_text(const layout::Frame& frame, const std::string& key) {
    std::string text;
    for (const auto& line : frame.panel)
        for (const auto& span : line)
            text += span.click == key ? span.text : "";
    return text;
}

} // namespace

TEST_CASE("home: the cursor starts on Level 1, then on what today holds, then on the last game") {
    test::Arcade arcade;
    CHECK(home_cursor(arcade) == "1");
    arcade.open_lesson("frugal\tcareful with money\n");
    arcade.say("frugal");
    CHECK(home_cursor(arcade) == "d");
    CHECK_SAYS(arcade.screen(), "l: Lesson. Every word met.");
    give_up_daily_word(arcade);
    CHECK(home_cursor(arcade) == "a");
    for (const char* line : {"a", "", "/quit"})
        arcade.say(line);
    arcade.open_menu();
    for (const char* line : {"2", ""})
        arcade.say(line);
    arcade.say(arcade.answer());
    CHECK(home_cursor(arcade) == "2");
    arcade.now.today += std::chrono::days(1);
    CHECK(home_cursor(arcade) == "d");
}

TEST_CASE("home: the daily word alone keeps the days in a row going") {
    test::Arcade arcade;
    for (int day = 0; day < 2; ++day) {
        give_up_daily_word(arcade);
        arcade.now.today += std::chrono::days(1);
    }
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "2 days in a row.");
    arcade.now.today += std::chrono::days(1);
    arcade.open_menu();
    CHECK_LACKS(arcade.screen(), "in a row");
}

TEST_CASE("home: the bar of a shipped list is drawn without reading the list") {
    test::Arcade arcade;
    arcade.open_menu();
    for (const char* line : {"l", "2", "/known"})
        arcade.say(line);
    arcade.words_folder += "/absent";
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "Average: 1906 words, 1 known, 0 being learnt.");
}

TEST_CASE("home: the selected choice is in view and can be clicked, at every size") {
    test::Arcade arcade;
    arcade.copy_release_1_0();
    arcade.open_menu();
    const auto choices = choices_on(arcade.view().page);
    for (const char* line : {"/status", "not a choice"}) {
        arcade.say(line);
        for (const auto area : {Area{40, 12}, Area{60, 18}, Area{80, 24, false}, Area{160, 48}})
            for (int place = 0; place < length_of(choices); ++place) {
                const auto& choice = choices[place];
                const auto text = clickable_text(arcade.frame(area, "", {place}), choice.key);
                CHECK_SAYS(text, "► " + choice.key + ' ' + choice.label);
            }
    }
}

TEST_CASE("home: the smallest screen shows the levels, Cats and Cougars and the daily word") {
    test::Arcade arcade;
    arcade.open_menu();
    const auto frame = arcade.frame({40, 12}, "", {arcade.view().first_choice});
    CHECK_SAYS(clickable_text(frame, "1"), "Level 1 - Beginner");
    CHECK_SAYS(clickable_text(frame, "2"), "Level 2 - Average");
    CHECK_SAYS(clickable_text(frame, "3"), "Level 3 - Expert");
    CHECK_SAYS(clickable_text(frame, "4"), "Cats and Cougars");
    CHECK_SAYS(clickable_text(frame, "d"), "Daily word");
}

TEST_CASE("the full screen has a first frame before the history is read, and it claims nothing") {
    test::Arcade arcade;
    arcade.copy_release_1_0();
    arcade.open_menu();
    const auto whole = arcade.screen();
    arcade.mode.draws_first = true;
    arcade.open_menu();
    CHECK_SAYS(arcade.screen(), "d: Daily word.\n");
    CHECK_SAYS(arcade.screen(), "r: Review.\n");
    for (const auto& line : arcade.frame({80, 24}).panel) {
        CHECK_LACKS(layout::text_of(line), "to do");
        CHECK_LACKS(layout::text_of(line), "done");
        CHECK(std::ranges::count(line, Style::selected, &Span::style) == 0);
    }
    CHECK(arcade.session->finish_opening(arcade.now));
    CHECK(arcade.screen() == whole);
    CHECK_FALSE(arcade.session->finish_opening(arcade.now));
}

} // namespace lexicade
