#include "lexicade/curses/controls.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

// Keys, clicks and effects, with a clock that the test moves and no terminal.
namespace lexicade::curses {
namespace {

using Effects = SessionMode::Effects;

class Cabinet {
public:
    explicit Cabinet(Effects effects = Effects::moving) {
        arcade.mode.effects = effects;
        arcade.settings = {.seed = 1, .name = "Al"};
    }

    void switch_on() {
        controls.emplace(*arcade.session, arcade.now);
        controls->resize(screen);
    }
    void play_level() {
        arcade.open_menu();
        switch_on();
        type("1\r");
    }
    /// With the first seed that shows the word like this.
    void play_word(const std::string& word, const std::string& pattern) {
        do {
            ++*arcade.settings.seed;
            arcade.open_vocab(word + "\ta clue\n");
        } while (!test::contains(arcade.screen(), pattern));
        switch_on();
    }

    void press(KeyCode code) { controls->press({code}, arcade.now); }
    void type(std::string_view keys) {
        for (const char key : keys)
            controls->press(key == '\r'   ? Key{KeyCode::enter}
                            : key == '\t' ? Key{KeyCode::tab}
                                          : Key{KeyCode::character, {key}},
                            arcade.now);
    }
    void click_on(const std::string& text) {
        const auto lines = rows();
        for (int row = 0; row < length_of(lines); ++row)
            if (const auto at = lines[row].find(text); at != std::string::npos) {
                controls->press({KeyCode::click, "", display_width(lines[row].substr(0, at)), row},
                                arcade.now);
                return;
            }
        FAIL("no ", text, " on\n", shown());
    }

    /// Wakes as the loop would, and returns how often that was.
    int wait(int milliseconds) {
        const auto end = arcade.now.clock + Milliseconds(milliseconds);
        int wake_ups = 0;
        for (auto due = controls->until_due(arcade.now); due && arcade.now.clock + *due <= end;
             due = controls->until_due(arcade.now), ++wake_ups) {
            arcade.now.clock += *due;
            controls->pass_time(arcade.now);
        }
        arcade.now.clock = end;
        return wake_ups;
    }

    std::string shown() { return join(rows(), "\n"); }

    test::Arcade arcade;
    Area screen{80, 24};
    std::optional<Controls> controls;

private:
    std::vector<std::string> rows() {
        controls->update(arcade.now);
        const auto frame = controls->frame();
        std::vector<std::string> texts;
        for (const auto& part : {frame.status, frame.panel, Lines{{}, frame.keys}})
            for (const auto& line : part)
                texts.push_back(layout::text_of(line));
        return texts;
    }
};

} // namespace

TEST_CASE("three answers with no pause get three marks, and effects cost no time") {
    for (const int pause : {0, 200, 480}) {
        Cabinet cabinet;
        cabinet.play_level();
        for (int word = 0; word < 3; ++word) {
            cabinet.type(cabinet.arcade.answer() + '\r');
            cabinet.wait(pause);
        }
        CHECK_SAYS(cabinet.arcade.say("/quit"), "3 marks in 0.0s");
    }
}

TEST_CASE("Tab and the arrows go round the tabs of a result") {
    Cabinet cabinet;
    cabinet.play_word("crowd", "c");
    cabinet.type("crowd\r");
    cabinet.wait(2000);
    const auto& view = cabinet.controls->view();
    REQUIRE(view.tabs > 1);
    cabinet.press(KeyCode::tab);
    CHECK(view.chosen_tab == 1);
    cabinet.press(KeyCode::left);
    CHECK(view.chosen_tab == 0);
    cabinet.press(KeyCode::left);
    CHECK(view.chosen_tab == view.tabs - 1);
    cabinet.press(KeyCode::right);
    CHECK(view.chosen_tab == 0);
}

TEST_CASE("the arrows, Space and a click make notes on the keyboard") {
    Cabinet cabinet;
    cabinet.arcade.open_cougars_on("cake\n");
    cabinet.switch_on();
    cabinet.press(KeyCode::down);
    cabinet.type(" ");
    cabinet.press(KeyCode::right);
    cabinet.type("  mo");
    cabinet.click_on("Z  X");
    CHECK_SAYS(cabinet.arcade.say("/status"), "Letters in: S. Letters out: A, Z.");
    CHECK(cabinet.controls->editor().text() == "mo");
}

TEST_CASE("in the daily word, a typo waits for a second Enter until one has been played") {
    Cabinet cabinet;
    cabinet.arcade.open_cougars(5, cabinet.arcade.now.today);
    cabinet.switch_on();
    cabinet.type("crnae\r");
    CHECK_SAYS(cabinet.shown(), "Enter again");
    CHECK_SAYS(cabinet.shown(), "Chances 10");
    cabinet.press(KeyCode::erase_line);
    cabinet.type("cranz\r\r");
    CHECK_SAYS(cabinet.shown(), "Chances 9");
    cabinet.type("mosit\r");
    CHECK_SAYS(cabinet.shown(), "Chances 8");
}

TEST_CASE("a friend's secret is not drawn, and Up does not bring it back") {
    Cabinet cabinet;
    cabinet.arcade.open_duel("friend");
    cabinet.switch_on();
    cabinet.screen = {40, 12};
    cabinet.controls->resize(cabinet.screen);
    cabinet.type("jinx");
    CHECK_LACKS(cabinet.shown(), "X");
    CHECK(layout::text_of(layout::prompt_for(cabinet.controls->view(), "ji", "nx", 40).line) ==
          " Your secret > ●●●●");
    cabinet.type("\r");
    cabinet.press(KeyCode::up);
    CHECK(cabinet.controls->editor().empty());
}

TEST_CASE("a pause keeps what was half typed, unless it deals a new word") {
    for (const auto& [game, kept] : {std::pair("1", "ab"), {"u", ""}}) {
        Cabinet cabinet;
        cabinet.arcade.open_menu();
        cabinet.switch_on();
        cabinet.type(std::string(game) + "\rab");
        cabinet.press(KeyCode::escape);
        cabinet.press(KeyCode::escape);
        CHECK(cabinet.controls->editor().text() == kept);
    }
}

TEST_CASE("a verdict stands under its own word, and the clock waits for the next") {
    Cabinet cabinet;
    cabinet.play_level();
    const auto first = cabinet.arcade.dealt();
    cabinet.type(first.word + '\r');
    const auto second = cabinet.arcade.dealt();
    cabinet.wait(479);
    for (const auto& text : {std::string("Right!"), std::string("Word 1 of"), first.clue})
        CHECK_SAYS(cabinet.shown(), text);
    CHECK_LACKS(cabinet.shown(), second.clue);
    CHECK_FALSE(cabinet.arcade.session->until_next_tick(cabinet.arcade.now));

    cabinet.wait(1);
    CHECK_LACKS(cabinet.shown(), "Right!");
    CHECK_SAYS(cabinet.shown(), second.clue);
    CHECK_SAYS(cabinet.shown(), "Won " + to_upper(first.word) + ": ");
    CHECK(cabinet.arcade.session->until_next_tick(cabinet.arcade.now) == Milliseconds(1000));
}

TEST_CASE("the clock runs on through an effect that leaves the word in view") {
    Cabinet cabinet;
    cabinet.play_word("crowd", "c r _ _ _");
    cabinet.type("z\r");
    CHECK(cabinet.wait(1000) == moving_frames);
    CHECK(cabinet.arcade.view().seconds == 1);
}

TEST_CASE("--still shows a word's last frame at once, and wakes only to deal the next") {
    Cabinet moving;
    Cabinet still(Effects::still);
    for (auto* cabinet : {&moving, &still}) {
        cabinet->play_level();
        cabinet->type("\t");
    }
    CHECK(still.shown() != moving.shown());
    moving.wait(320);
    CHECK(still.shown() == moving.shown());
    CHECK(still.wait(5000) == 1);
}

TEST_CASE("the last word of a game is seen before its result") {
    Cabinet cabinet;
    cabinet.play_word("crowd", "c r _ _ _");
    cabinet.type("\t");
    cabinet.wait(1599);
    CHECK_SAYS(cabinet.shown(), "Flipped: one to learn");
    cabinet.wait(1);
    CHECK(cabinet.controls->view().screen == Screen::result);
}

TEST_CASE("a Tab that is held down flips once, but each that is pressed flips") {
    for (const int repeat : {25, 90}) {
        Cabinet cabinet;
        cabinet.play_level();
        cabinet.type("\t");
        cabinet.wait(500);
        for (int sent = 0; sent < 60; ++sent) {
            cabinet.type("\t");
            cabinet.wait(repeat);
        }
        cabinet.wait(2000);
        CHECK_SAYS(cabinet.shown(), "Word 2 of 20");
        for (int pressed = 0; pressed < 3; ++pressed) {
            cabinet.type("\t");
            cabinet.wait(200);
        }
        cabinet.type("\tz");
        CHECK_SAYS(cabinet.shown(), "Word 6 of 20");
        CHECK(cabinet.controls->editor().text() == "z");
    }
}

TEST_CASE("just the missing letters fill the blanks, and Enter plays what the tiles show") {
    struct Case {
        const char* word;
        const char* pattern;
        const char* typed;
        const char* told;
    };
    for (const auto& [word, pattern, typed, told] :
         {Case{"crowd", "c r _ _ _", "owd", "Marks 1"},
          {"crowd", "c r _ _ _", "crowd", "Marks 1"},
          {"crowd", "c r _ _ _", "zzz", "It is not CRZZZ."},
          {"crowd", "c r _ _ _", "cro", "5 letters, not 3"},
          {"bend", "_ _ _ d", "zzz", "It is not ZZZD."},
          {"look", "_ o _ _", "lok", "Marks 1"},
          {"ice cream", "i c e   _ _ _ _ _", "cream", "Marks 1"},
          {"der Hund", "H _ _ _", "und", "Marks 1"},
          {"crowds", "c r _ _ _ _", "flip", "Flipped"}}) {
        Cabinet cabinet;
        cabinet.play_word(word, pattern);
        cabinet.type(std::string(typed) + '\r');
        CHECK_SAYS(cabinet.shown(), told);
    }
}

TEST_CASE("Up brings back the last entry, to be mended") {
    Cabinet cabinet;
    cabinet.play_word("crowd", "c r _ _ _");
    cabinet.type("crowdd\r");
    cabinet.press(KeyCode::up);
    cabinet.press(KeyCode::backspace);
    cabinet.type("\r");
    CHECK_SAYS(cabinet.shown(), "Marks 1");
}

TEST_CASE("a click chooses from a menu or presses a hint, and leaves a half-typed entry alone") {
    Cabinet cabinet;
    cabinet.arcade.open_menu();
    cabinet.switch_on();
    cabinet.click_on("Level 2");
    cabinet.click_on("Enter start");
    CHECK(cabinet.controls->view().title == "VocEnhancer, Average");
    cabinet.type("ab");
    cabinet.click_on("letters");
    cabinet.click_on("help");
    CHECK(cabinet.controls->view().screen == Screen::help);
    cabinet.click_on("Enter back");
    cabinet.click_on("pause");
    cabinet.click_on("Resume");
    CHECK(cabinet.controls->editor().text() == "ab");
    cabinet.click_on("next word");
    CHECK_SAYS(cabinet.shown(), "Flipped");
}

TEST_CASE("the arrows go to the nearest choice, and a list can be clicked though it shows no key") {
    Cabinet cabinet;
    cabinet.arcade.open_menu();
    cabinet.switch_on();
    cabinet.press(KeyCode::right);
    CHECK_SAYS(cabinet.shown(), "► 4 Cats and Cougars");
    for (const auto code : {KeyCode::left, KeyCode::down})
        cabinet.press(code);
    CHECK_SAYS(cabinet.shown(), "► 2 Level 2");
    for (const auto code : {KeyCode::up, KeyCode::up})
        cabinet.press(code);
    CHECK_SAYS(cabinet.shown(), "► d Daily word");
    cabinet.click_on("Lists");
    cabinet.click_on("Academic");
    CHECK(cabinet.controls->view().title == "Academic");
}

TEST_CASE("the wheel scrolls a long page") {
    Cabinet cabinet;
    cabinet.screen = {40, 12};
    cabinet.arcade.open_menu();
    cabinet.switch_on();
    cabinet.type("?");
    cabinet.controls->limit_scroll(cabinet.controls->frame().max_scroll);
    const auto top = cabinet.shown();
    cabinet.press(KeyCode::wheel_down);
    CHECK(cabinet.shown() != top);
    cabinet.press(KeyCode::wheel_up);
    CHECK(cabinet.shown() == top);
}

} // namespace lexicade::curses
