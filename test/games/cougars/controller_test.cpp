#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/random.hpp"

#include "support/check.hpp"

#include <set>

namespace lexicade::cougars {
namespace {

/// A run of games whose secret is always CAKE, with the clock left at zero.
class CakeGame {
public:
    explicit CakeGame(std::optional<std::vector<Letters>> real_words = std::nullopt)
        : real_words_(std::move(real_words)) {
        play_again();
    }

    Reply submit(std::string_view line) {
        auto reply = controller_->submit(line, {});
        if (reply.over)
            next_ = reply.over->follow_ups.at(0).spec;
        return reply;
    }
    void play_again() {
        controller_.emplace(
            Setup{next_, lexicon_from({{"cake"}, {"lake"}, {"make"}, {"acre"}, {"moth"}}, 4),
                  U"cake", [] { return "a baked treat"; }, real_words_});
    }
    Reply leave() { return controller_->leave({}); }
    Visible visible() const { return controller_->visible(); }
    int chances() const { return std::stoi(controller_->board({}).counters.at(1).value); }

private:
    std::optional<std::vector<Letters>> real_words_;
    GameSpec next_;
    std::optional<Controller> controller_;
};

void guess_wrongly(CakeGame& game, int times) {
    for (int time = 0; time < times; ++time)
        REQUIRE_FALSE(game.submit(std::string("xyz") + static_cast<char>('l' + time)).over);
}

std::string noted(const CakeGame& game, NotedLetter::Mark mark) {
    std::string letters;
    for (const auto& letter : game.visible().alphabet)
        letters += letter.mark == mark ? letter.letter : "";
    return letters;
}

} // namespace

TEST_CASE("any four letters are a guess, commands' names included") {
    CakeGame game;
    for (const char* guess : {"ACRE", "eeee", "QUIT", "hint", "help", "flip"})
        game.submit(guess);
    const auto guesses = game.visible().guesses;
    REQUIRE(guesses.size() == 6);
    CHECK(guesses[0].result.text() == "1 cat, 2 cougars");
    CHECK(guesses[1].result.text() == "1 cat, 0 cougars");
    CHECK(guesses[2].word == "quit");
    CHECK(game.chances() == 4);
}

TEST_CASE("a wrong length, a non-letter and a repeat cost nothing") {
    CakeGame game;
    game.submit("acre");
    CHECK_SAYS(game.submit("cakes").notice.text, "4 letters, not 5");
    CHECK_SAYS(game.submit("").notice.text, "4 letters");
    CHECK_SAYS(game.submit("ca4e").notice.text, "letters only");
    CHECK_SAYS(game.submit("ca e").notice.text, "letters only");
    CHECK_SAYS(game.submit("ACRE").notice.text, "already");
    CHECK_SAYS(game.submit("/flip").notice.text, "Commands");
    CHECK(game.chances() == 9);
}

TEST_CASE("strict play takes real isograms only") {
    CakeGame game(std::vector<Letters>{U"salt"});
    CHECK_SAYS(game.submit("deed").notice.text, "no letter twice");
    CHECK_SAYS(game.submit("abcd").notice.text, "not in the word list");
    game.submit("salt");
    game.submit("lake");
    CHECK(game.chances() == 8);
}

TEST_CASE("the tenth guess wins or loses") {
    CakeGame game;
    guess_wrongly(game, 9);
    SUBCASE("right") {
        CHECK(game.submit("Cake").over->headline.text == "You win");
        CHECK(game.visible().marks == 1);
    }
    SUBCASE("wrong") {
        const auto over = *game.submit("lake").over;
        CHECK(over.headline.text == "You lose");
        CHECK_SAYS(std::get<Text>(over.summary.at(0)).text, "CAKE");
        CHECK(std::get<Text>(over.summary.at(1)).text == "a baked treat");
    }
}

TEST_CASE("wins add up to a run, which a loss ends") {
    CakeGame game;
    CHECK_FALSE(game.submit("cake").final_marks);
    game.play_again();
    guess_wrongly(game, 3);
    game.submit("cake");
    CHECK(game.visible().marks == 17);
    game.play_again();
    const auto reply = game.submit("/giveup");
    CHECK(reply.over->headline.text == "You lose");
    CHECK(reply.final_marks->marks == 17);
    CHECK_FALSE(game.leave().final_marks);
    game.play_again();
    CHECK(game.visible().marks == 0);
}

TEST_CASE("a hint says what it narrows down, and the win earns nothing") {
    CakeGame game;
    CHECK_SAYS(game.submit("/hint").notice.text, "narrows 5 words to ");
    game.submit("acre");
    CHECK(game.submit("/HINT").notice.text == "Try CAKE: no other word fits.");
    CHECK(std::get<GameEvent>(game.submit("cake").events.at(0)).won);
    CHECK(game.visible().marks == 0);
    game.play_again();
    game.submit("cake");
    CHECK(game.visible().marks == 10);
}

TEST_CASE("notes are free, and letters that scored nothing strike themselves out") {
    using Mark = NotedLetter::Mark;
    CakeGame game;
    game.submit("moth");
    game.submit("+AB -xy");
    game.submit("=bx");
    CHECK_SAYS(game.submit("+c1").notice.text, "+ab");
    CHECK(noted(game, Mark::in) == "a");
    CHECK(noted(game, Mark::out) == "hmoty");
    CHECK(game.chances() == 9);
    game.submit("cake");
    game.play_again();
    CHECK(noted(game, Mark::unsure).size() == 26);
}

TEST_CASE("the review counts the words left, and names what a guess ignored") {
    CakeGame game;
    for (const char* guess : {"moth", "lake", "mild", "eeee"})
        game.submit(guess);
    const auto rows = std::get<Table>(game.submit("cake").over->summary.back()).rows;
    using Cells = std::vector<std::string>;
    CHECK(rows[0].cells[3] + '>' + rows[0].cells[4] == "5>3");
    CHECK(rows[1].cells[6].empty());
    CHECK(rows[2].cells == Cells{"3", "MILD", "0 cats, 0 cougars", "1", "1", "CAKE", "guess 1"});
    CHECK(rows[3].cells[6] == "no repeats");
    CHECK(rows[4].cells == Cells{"5", "CAKE", "4 cats, 0 cougars", "1", "1", "same", ""});
}

TEST_CASE("an own list's secrets are its isograms of the length") {
    const auto lexicon =
        lexicon_from({{"Café"}, {"cafe"}, {"deed"}, {"cakes"}, {"o'er"}, {"it is"}, {"мыло"}}, 4);
    CHECK(lexicon.secrets == std::vector<Letters>{U"cafe", U"мыло"});
    CHECK(lexicon.spelling(U"cafe") == "Café");
}

TEST_CASE("no secret comes again until all are used, nor twice running") {
    Deck deck(10, Random(3));
    std::size_t last = 10;
    for (int round = 0; round < 50; ++round) {
        std::set<std::size_t> drawn;
        for (int draw = 0; draw < 10; ++draw) {
            const auto secret = deck.draw();
            CHECK(secret != last);
            drawn.insert(last = secret);
        }
        CHECK(drawn.size() == 10);
    }
}

TEST_CASE("Cats and Cougars' worked example is what the scorer says") {
    const auto page = help_page();
    const auto& example = std::get<Glossary>(page.at(1));
    CHECK(example.caption.ends_with("CAKE"));
    bool repeats_a_letter = false;
    for (const auto& term : example.terms) {
        const auto guess = *letters_of(term.name);
        CHECK(term.meaning.starts_with(Result::of(guess, U"cake").text() + ':'));
        repeats_a_letter = repeats_a_letter || !is_isogram(guess);
    }
    CHECK(repeats_a_letter);
}

} // namespace lexicade::cougars
