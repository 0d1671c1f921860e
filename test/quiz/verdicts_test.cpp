#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/options.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"

namespace lexicade::quiz {
namespace {

struct Example {
    /// The text of a file, so that the word goes through the reader as a player's would.
    std::string list;
    std::string typed;
    bool right_in_play;
    bool right_in_test;
};

std::vector<Example> examples() {
    const auto text = test::read_file(LEXICADE_SOURCE "/test/quiz/cases/answers.tsv");
    const auto lines = split(trim(text), '\n');
    std::vector<Example> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const auto fields = split(lines[line], '\t');
        const std::string word(fields.at(0));
        rows.push_back({"word\tmeaning\n" + word + "\tsome clue\n", std::string(fields.at(1)),
                        fields.at(2) == "right", fields.at(3) == "right"});
    }
    REQUIRE(rows.size() > 20);
    return rows;
}

bool has_won_a_word(const test::Arcade& arcade) {
    return std::ranges::any_of(arcade.history(), [](const DatedEvent& dated) {
        const auto* word = std::get_if<WordEvent>(&dated.event);
        return word != nullptr && word->outcome == Outcome::won;
    });
}

} // namespace

TEST_CASE("a game, a lesson, its card and a test all judge as cases/answers.tsv says") {
    for (const auto& example : examples()) {
        CAPTURE(example.list);
        CAPTURE(example.typed);
        test::Arcade game;
        game.open_vocab(example.list);
        game.say(example.typed);
        CHECK(has_won_a_word(game) == example.right_in_play);

        test::Arcade lesson;
        lesson.open_lesson(example.list);
        lesson.say(example.typed);
        CHECK(has_won_a_word(lesson) == example.right_in_play);

        test::Arcade card;
        card.open_lesson(example.list);
        CHECK_SAYS(card.say("flip"), "A word to learn");
        CHECK(test::contains(card.say(example.typed), "Not quite") != example.right_in_play);

        test::Arcade exam;
        exam.settings.options = {{vocab::test_option, ""}};
        exam.settings.name = "Al";
        exam.open_vocab(example.list);
        CHECK_SAYS(exam.say(example.typed), example.right_in_test ? "1 of 1" : "0 of 1");
    }
}

} // namespace lexicade::quiz
