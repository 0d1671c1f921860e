#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/daily.hpp"
#include "lexicade/layout/screen.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

#include <cstdlib>

// Each file in test/golden/ is one screen, at two sizes. `make golden` writes them again.
namespace lexicade::layout {
namespace {

/// A letter for each Style, in their order. Normal text has none.
constexpr std::string_view style_letters = " Sfgba-TkRcoNt";
static_assert(style_letters.size() == style_count);

/// The text of the screen, and then the style of each of its cells.
std::string picture_of(const test::Arcade& arcade, Area area, const std::string& typed) {
    const auto view = arcade.view();
    auto frame = arcade.frame(area, typed, {view.first_choice});
    const bool has_prompt = takes_lines(view) || !view.question.empty();
    auto lines = frame.status;
    lines += frame.panel;
    lines += {has_prompt ? prompt_for(view, typed, "", area.columns).line : Line{}, frame.keys};

    const auto size = std::to_string(area.columns) + 'x' + std::to_string(area.rows);
    auto text = "=== " + size + '\n';
    auto styles = "=== " + size + ", styles\n";
    const auto add_row = [](std::string& rows, const std::string& row) {
        rows += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    };
    for (const auto& line : lines) {
        std::string letters;
        for (const auto& span : line)
            letters.append(display_width(span.text), style_letters[static_cast<int>(span.style)]);
        add_row(text, text_of(line));
        add_row(styles, letters);
    }
    return text + styles;
}

void check_picture(const test::Arcade& arcade, const std::string& name,
                   const std::string& picture) {
    const auto path = LEXICADE_SOURCE "/test/golden/" + name + ".txt";
    if (std::getenv("LEXICADE_WRITE_GOLDEN") != nullptr)
        arcade.home.write(path, picture);
    CHECK_MESSAGE((picture == test::read_file(path)), name, " now looks like this:\n", picture);
}

/// When any effect has ended.
void check_golden(test::Arcade& arcade, const std::string& name, const std::string& typed = "",
                  const std::vector<Area>& areas = {{80, 24}, {40, 12}}) {
    arcade.session->end_effect(arcade.now);
    std::string picture;
    for (const auto area : areas)
        picture += picture_of(arcade, area, typed);
    check_picture(arcade, name, picture);
}

/// The first, a middle and the last frame of the effect that the line has.
void check_effect(test::Arcade& arcade, std::string_view line, const std::string& name) {
    arcade.say(line);
    std::string frames;
    for (int frame = 0; frame < 3; ++frame) {
        frames += picture_of(arcade, {72, 20}, "");
        arcade.wait(frame < 2 ? 160 : 0);
    }
    check_picture(arcade, name, frames);
}

void say_each(test::Arcade& arcade, std::string_view lines) {
    for (const auto line : split(lines, ' '))
        arcade.say(line);
}

} // namespace

TEST_CASE("golden screens: the menu and its reports") {
    test::Arcade arcade;
    arcade.copy_release_1_0();
    arcade.now.today = test::day("2026-12-25");
    arcade.open_menu();
    check_golden(arcade, "menu");
    arcade.say("s");
    check_golden(arcade, "scores");
    say_each(arcade, " t");
    check_golden(arcade, "stats");
    say_each(arcade, " m");
    check_golden(arcade, "lengths");
    say_each(arcade, " i");
    check_golden(arcade, "lists");
    say_each(arcade, " d moth");
    arcade.say(
        encode_utf8(cougars::daily_secret(ShippedWords(arcade.words_folder), 4, arcade.now.today)));
    check_golden(arcade, "daily-result");
    say_each(arcade, "n 2");
    check_golden(arcade, "vocab-record");
}

TEST_CASE("golden screens: home, for a newcomer and for a learner") {
    test::Arcade arcade;
    arcade.settings.seed = 7;
    arcade.open_menu();
    check_golden(arcade, "home-new");
    say_each(arcade, "l 2 /known /known flip /quit");
    arcade.open_menu();
    check_golden(arcade, "home-learner", "", {{160, 48}, {80, 24}, {60, 18}, {40, 12}});
}

TEST_CASE("golden screens: VocEnhancer") {
    test::Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::still;
    arcade.settings.seed = 7;
    arcade.open_vocab("zebra\ta striped horse\nbanana\ta long yellow fruit\n"
                      "hippopotamus\ta big animal of rivers\nharbour\twhere ships shelter\n");
    arcade.wait(12400);
    say_each(arcade, "c d f g j k l q v w x y");
    check_golden(arcade, "vocab-board", "banan");
    arcade.session->pause(arcade.now);
    check_golden(arcade, "pause");
    say_each(arcade, "r ?");
    check_golden(arcade, "vocab-help");
    say_each(arcade, " zebra banana hippopotamus harbour");
    check_golden(arcade, "vocab-later");
    arcade.say("/quit");
    check_golden(arcade, "vocab-name");
    arcade.say("Ann");
    check_golden(arcade, "vocab-result");
}

TEST_CASE("golden screens: effects") {
    test::Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::moving;
    arcade.settings.seed = 7;
    arcade.open_vocab("zebra\ta striped horse\nbanana\ta long yellow fruit\n"
                      "hippo\ta big animal of rivers\nharbour\twhere ships shelter\n");
    check_effect(arcade, "r", "effect-landing");
    check_effect(arcade, "hanbour", "effect-shake");
    check_effect(arcade, "harbour", "effect-sweep");
    check_effect(arcade, "flip", "effect-turn");
    say_each(arcade, "a b c d e f g");
    check_effect(arcade, "x", "effect-reveal");
}

TEST_CASE("golden screens: a sentence") {
    const std::string sentence = "Können Sie mir bitte sagen, wie ich von hier zum Bahnhof komme?";
    test::Arcade arcade;
    arcade.settings.seed = 7;
    arcade.open_vocab(sentence + "\tCould you please tell me the way to the station?\n");
    check_golden(arcade, "vocab-sentence", "Können");
    arcade.say(sentence);
    CHECK_SAYS(picture_of(arcade, {80, 24}, ""), "Marks 1");
}

TEST_CASE("golden screens: Rush") {
    test::Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::still;
    arcade.settings.seed = 2;
    arcade.open_menu();
    say_each(arcade, "u ");
    for (int word = 0; word < 4; ++word) {
        arcade.wait(11000);
        arcade.say(arcade.answer());
    }
    check_golden(arcade, "rush-board");
}

TEST_CASE("golden screens: results") {
    test::Arcade arcade;
    arcade.settings.name = "Ann";
    arcade.home.write("scores/average.tsv", repeated("12\t95000\tZoë\t2027-01-01\n", 10));
    const auto play = [&](int words) {
        for (int word = 0; word < words; ++word) {
            arcade.wait(2000 + word * word % 7 * 1500);
            arcade.say(word % 9 == 4 ? "flip" : arcade.answer());
        }
    };
    arcade.open_menu();
    // A game that is dealt by the menu would change with the menu.
    auto spec = arcade.context->new_spec("vocab", id_of(shipped_lists[1]));
    spec.seed = 1;
    arcade.session.emplace(*arcade.context, spec, arcade.mode, arcade.now);
    arcade.say("");
    play(20);
    check_golden(arcade, "result-record");
    arcade.say("/tab");
    check_golden(arcade, "result-top-ten");

    arcade.open_menu();
    say_each(arcade, "a ");
    play(12);
    arcade.say("/quit");
    check_golden(arcade, "daily-rush-result");
    arcade.say("/tab");
    check_golden(arcade, "rush-levels");
}

TEST_CASE("golden screens: lessons") {
    test::Arcade arcade;
    arcade.mode.effects = SessionMode::Effects::still;
    arcade.settings = {.seed = 3, .any_character = true};
    arcade.open_menu();
    arcade.say("l");
    check_golden(arcade, "learn-first");
    say_each(arcade, "2 /known");
    check_golden(arcade, "learn-question");
    arcade.say("flip");
    check_golden(arcade, "learn-card");
    say_each(arcade, " /known /known /known z");
    check_golden(arcade, "learn-example");
    arcade.say(arcade.answer());
    arcade.say("/quit");
    check_golden(arcade, "learn-end");
    say_each(arcade, "n w");
    check_golden(arcade, "my-words");
    arcade.say("1");
    check_golden(arcade, "my-words-card");

    arcade.settings.has_voice = true;
    arcade.open_menu();
    say_each(arcade, "i 3");
    check_golden(arcade, "list-page");
    arcade.say("e");
    check_golden(arcade, "exam-date");
    say_each(arcade, "2027-06-12 c");
    check_golden(arcade, "learn-choose");
}

TEST_CASE("golden screens: a file's preview") {
    test::Arcade arcade;
    arcade.open_menu();
    say_each(arcade, "i 5");
    check_golden(arcade, "add-file");
    arcade.say(arcade.home.write(
        "week.csv", "No.;Word;Meaning;Example\n1;der Hund, -e;dog;Der Hund bellt.\n2;die "
                    "Bank;bench;\n3;x;a letter;\n4;laufen;to run;Wir laufen zum Bahnhof.\n"));
    check_golden(arcade, "preview");
}

TEST_CASE("golden screens: Cats and Cougars") {
    test::Arcade arcade;
    arcade.open_cougars_on("cake\ta baked treat\n");
    arcade.wait(31000);
    say_each(arcade, "moth acre mate +k -z");
    check_golden(arcade, "cougars-board", "ca", {{80, 24}, {40, 12}, {110, 36}});
    arcade.say("cake");
    check_golden(arcade, "cougars-win");
    say_each(arcade, "y /giveup");
    check_golden(arcade, "cougars-loss");

    arcade.mode.effects = SessionMode::Effects::moving;
    arcade.open_cougars_on("cake\n");
    check_effect(arcade, "acre", "effect-pegs");
}

TEST_CASE("golden screens: a duel") {
    test::Arcade arcade;
    arcade.settings.seed = 1;
    arcade.open_duel("cat");
    check_golden(arcade, "duel-secret", "wo");
    say_each(arcade, "word tare lion");
    check_golden(arcade, "duel-board", "s");
    arcade.say("/giveup");
    check_golden(arcade, "duel-result");
}

namespace {

/// Each of the sides guesses aaaa to iiii, and then jjjj is typed.
void check_ten_guesses_in_view(test::Arcade& arcade, int length, int sides) {
    for (char letter = 'a'; letter < 'j'; ++letter)
        for (int side = 0; side < sides; ++side)
            arcade.say(std::string(length, letter));
    for (const Area area : {Area{40, 12}, {59, 17}, {60, 18}, {80, 24}, {200, 20}}) {
        std::string shown;
        for (const auto& line : arcade.frame(area, std::string(length, 'j')).panel)
            shown += to_lower(text_of(line));
        std::erase_if(shown, [](char cell) { return cell < 'a' || cell > 'z'; });
        for (char letter = 'a'; letter <= 'j'; ++letter)
            CHECK_SAYS(shown, std::string(length, letter));
    }
}

} // namespace

TEST_CASE("all ten guesses are in view, at every length and size") {
    test::Arcade arcade;
    for (int length = cougars::min_length; length <= cougars::max_length; ++length) {
        arcade.open_cougars(length);
        check_ten_guesses_in_view(arcade, length, 1);

        arcade.open_duel("friend", length);
        const auto secret = length == 3 ? "cat" : std::string("planets").substr(0, length);
        arcade.say(secret);
        arcade.say(secret);
        check_ten_guesses_in_view(arcade, length, 2);
    }
}

} // namespace lexicade::layout
