#include "lexicade/layout/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/ascii.hpp"
#include "lexicade/layout/page_layout.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade::layout {
namespace {

using test::Arcade;

Lines lines_of(const Arcade& arcade, Area area, PagePlace position = {}) {
    auto frame = arcade.frame(area, "", position);
    frame.status += frame.panel;
    return frame.status += {prompt_for(arcade.view(), "", "", area.columns).line, frame.keys};
}

/// With single spaces between its words, so that wrapping does not hide a phrase.
std::string words_on(const Arcade& arcade, Area area, PagePlace position = {},
                     bool with_frames = false) {
    std::string text;
    for (const auto& line : lines_of(arcade, area, position)) {
        for (const auto& span : line)
            text += span.style == Style::frame && !with_frames ? " " : span.text;
        text += ' ';
    }
    return clean_text(text);
}

void on_every_screen(const std::function<void(const Arcade&)>& check) {
    Arcade arcade;
    const auto visit = [&](std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            arcade.say(line);
            check(arcade);
        }
    };
    for (const auto& word : {repeated("ab", 20), repeated("李雷", 20), repeated("李雷", 40),
                             repeated("abc ", 19) + "abcd", std::string("Straße")}) {
        arcade.open_vocab(word + '\t' + repeated("a very long clue ", 80) + '\n');
        visit(
            {"z", "?", "", word.c_str(), "李雷李雷李雷李雷李雷李雷李雷李雷李雷李雷", "y", "flip"});
    }
    arcade.open_cougars_on("planets\nproduct\n", 7);
    visit({"?", "", "abcdefg", "bcdefgh", "cdefghi", "/hint", "planeta", "planetb", "planetc",
           "李雷李雷李雷李", "+ab", "/status", "/giveup"});
    arcade.open_menu();
    visit({"?", "", "x", "s", "", "t", "", "m", "", "3", "", "flip"});
    arcade.session->pause(arcade.now);
    check(arcade);
}

} // namespace

TEST_CASE("every screen fills every size exactly, and can be drawn in ASCII") {
    const std::vector<Area> areas{{40, 12},  {41, 13, false}, {59, 17},  {60, 18},
                                  {80, 24},  {80, 24, false}, {200, 60}, {160, 48},
                                  {100, 32}, {40, 60},        {200, 12}};
    on_every_screen([&](const Arcade& arcade) {
        for (const auto area : areas) {
            const auto lines = lines_of(arcade, area);
            CAPTURE(words_on(arcade, area));
            CHECK(length_of(lines) == area.rows);
            CHECK(width_of(lines) <= cabinet_width(area));
            CHECK_LACKS(text_of(lines.back()), "…");
            if (!area.unicode)
                CHECK(length_of(to_ascii(text_of(lines[2]))) == width_of(lines[2]));
        }
    });
}

TEST_CASE("VocEnhancer keeps all its facts on screen, down to 40x12") {
    Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::still;
    arcade.home.write("scores/expert.tsv", "17\t1\tAl\t2027-01-01\n");
    arcade.open_menu();
    arcade.say("3");
    arcade.say("");
    arcade.wait(1234000);
    for (int word = 1; word < 20; ++word) {
        const auto answer = arcade.answer();
        const auto clue = arcade.dealt().clue;
        const std::string wrong(answer.size(), 'z');
        arcade.say(wrong);
        const auto playing = arcade.view();
        for (const auto area : {Area{40, 12}, Area{80, 24}}) {
            const auto text = words_on(arcade, area);
            for (const auto& fact :
                 {"Marks " + std::to_string(word - 1), "Word " + std::to_string(word) + " of 20",
                  "Chances " + playing.board->counters.at(1).value,
                  count_of(length_of(answer), "letter"), "Tried " + wrong, clue})
                CHECK_SAYS(text, fact);
            for (const char* fact : {"Missed 0/5", "Time 1234s", "Esc pause"})
                CHECK_SAYS(text, fact);
            CHECK_SAYS(text, word == 1 || area.columns == 80 ? "Record 17" : "Pace ");
        }
        arcade.say(answer);
        arcade.session->end_effect(arcade.now);
        for (const auto area : {Area{40, 12}, Area{80, 24}})
            CHECK_SAYS(words_on(arcade, area), to_upper(answer) + ": " + clue);
    }
}

TEST_CASE("Cats and Cougars keeps every guess, the notes and the legend, down to 40x12") {
    Arcade arcade;
    arcade.open_cougars_on("cake\n");
    for (char letter = 'l'; letter < 'u'; ++letter)
        arcade.say(std::string("acr") + letter);
    const auto small = words_on(arcade, {40, 12});
    for (const char* fact : {"_ _ _ _", "l ○○", "t ○○", "DEFG", "cat: right place"})
        CHECK_SAYS(small, fact);
    CHECK_SAYS(words_on(arcade, {80, 24}), "ACRT: 0 cats, 2 cougars. That leaves 1 word.");
}

TEST_CASE("tiles keep their height and place through a game, and grow with the window") {
    Arcade arcade;
    arcade.open_vocab("owl\ta bird\nhippopotamus\ta beast\n");
    const auto rows_of_cursor = [&](Area area) {
        std::vector<int> rows;
        const auto lines = lines_of(arcade, area);
        for (int row = 0; row < length_of(lines); ++row)
            if (test::contains(text_of(lines[row]), "║"))
                rows.push_back(row);
        return rows;
    };
    const auto first = rows_of_cursor({80, 24});
    CHECK(first.size() == 3);
    CHECK(rows_of_cursor({160, 48}).size() == 5);
    arcade.say("flip");
    CHECK(rows_of_cursor({80, 24}) == first);
}

TEST_CASE("help fits one screen, and it and the pause hide the word") {
    Arcade arcade;
    arcade.open_cougars_on("cake\n");
    arcade.say("?");
    CHECK(arcade.frame({80, 24}).max_scroll == 0);
    arcade.open_vocab("zebra\tstriped animal\n");
    arcade.say("?");
    CHECK(arcade.frame({80, 24}).max_scroll == 0);
    CHECK_LACKS(words_on(arcade, {80, 24}), "striped");
    arcade.say("");
    arcade.session->pause(arcade.now);
    CHECK_LACKS(words_on(arcade, {80, 24}), "striped");
    CHECK_LACKS(words_on(arcade, {80, 24}), "_");
}

TEST_CASE("a page too long for the screen scrolls, and follows the selection") {
    Arcade arcade;
    arcade.open_menu();
    CHECK_SAYS(words_on(arcade, {40, 12}, {.selected = arcade.view().first_choice}), "► 1 Level 1");
    CHECK_SAYS(
        words_on(arcade, {40, 12}, {.selected = length_of(choices_on(arcade.view().page)) - 1}),
        "► q Quit");
    arcade.say("?");
    const int end = arcade.frame({40, 12}).max_scroll;
    CHECK_LACKS(words_on(arcade, {40, 12}), "man lexicade");
    CHECK_SAYS(words_on(arcade, {40, 12}, {.scroll = end}), "man lexicade");
}

TEST_CASE("wide and combining names line up, and a highlight is marked as well as coloured") {
    const Table table{"",
                      {{"Name"}, {"Marks", Column::Align::right}},
                      {{{"李雷", "9"}, "", true}, {{"Zoe\u0308", "10"}}}};
    CHECK(page_text({table}, 80) == " Name  Marks\n►李雷      9\n Zoe\u0308      10\n");
}

TEST_CASE("ASCII stand-ins keep the width") {
    CHECK(to_ascii("┌─ Zoë É 李 ■·") == "+- Zoe E ?? #.");
}

TEST_CASE("a long entry scrolls to keep its cursor in view") {
    const auto prompt = prompt_for({}, repeated("a", 70) + "z", "tail", 40);
    CHECK(prompt.cursor < 40);
    CHECK(text_of(prompt.line).substr(prompt.cursor - 1, 1) == "z");
}

} // namespace lexicade::layout
