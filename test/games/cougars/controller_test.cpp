#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/plain/narrator.hpp"

#include "support/check.hpp"

#include <set>

namespace lexicade::cougars {
namespace {

/// A run of games whose secret is always CAKE, with the clock left at zero.
class CakeGame {
public:
    explicit CakeGame(const Options& options = {}) : next_(with_options({}, options)) {
        play_again();
    }

    Reply submit(std::string_view line) {
        auto reply = controller_->submit(line, {});
        if (reply.over)
            next_ = reply.over->follow_ups.at(0).spec;
        return reply;
    }
    void play_again() {
        controller_.emplace(Setup{
            next_, lexicon_from({{"cake"}, {"lake"}, {"make"}, {"acre"}, {"moth"}}, 4), U"cake",
            [] { return "a baked treat"; }, [] { return std::vector<Letters>{U"salt"}; }});
    }
    Reply leave() { return controller_->leave({}); }
    Visible visible() const { return controller_->visible(); }
    int chances() const { return std::stoi(controller_->board({}).counters.at(1).value); }

private:
    GameSpec next_;
    std::optional<Controller> controller_;
};

void guess_wrongly(CakeGame& game, int times) {
    for (int time = 0; time < times; ++time)
        REQUIRE_FALSE(game.submit(std::string("xyz") + static_cast<char>('l' + time)).over);
}

std::string marked(const CakeGame& game, Status status) {
    const auto sheet = game.visible().sheet;
    std::string letters;
    for (const char32_t letter : sheet.alphabet)
        letters += sheet.status_of(letter) == status ? letter_with_code(letter) : "";
    return letters;
}

} // namespace

TEST_CASE("any four letters are a guess, commands' names included") {
    CakeGame game;
    for (const char* guess : {"ACRE", "eeee", "QUIT", "hint", "help", "flip"})
        game.submit(guess);
    const auto guesses = game.visible().sheet.guesses;
    REQUIRE(guesses.size() == 6);
    CHECK(guesses[0].turn.result.text() == "1 cat, 2 cougars");
    CHECK(guesses[1].turn.result.text() == "1 cat, 0 cougars");
    CHECK(guesses[2].word == "quit");
    CHECK(game.chances() == 4);
}

TEST_CASE("a wrong length, a non-letter, another script and a repeat cost nothing") {
    CakeGame game;
    game.submit("acre");
    CHECK_SAYS(game.submit("cakes").notice.text, "4 letters, not 5");
    CHECK_SAYS(game.submit("").notice.text, "4 letters");
    CHECK_SAYS(game.submit("ca4e").notice.text, "letters only");
    CHECK_SAYS(game.submit("ca e").notice.text, "letters only");
    CHECK_SAYS(game.submit("сфлу").notice.text, "script");
    CHECK_SAYS(game.submit("ACRE").notice.text, "already");
    CHECK_SAYS(game.submit("/flip").notice.text, "Commands");
    CHECK(game.chances() == 9);
}

TEST_CASE("strict play takes real isograms only") {
    CakeGame game({.strict = true});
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
    CakeGame game;
    game.submit("moth");
    game.submit("+AB -xy");
    game.submit("=bx");
    CHECK_SAYS(game.submit("+c5").notice.text, "+ab");
    CHECK(marked(game, Status::noted_in) == "a");
    CHECK(marked(game, Status::noted_out) == "y");
    CHECK(marked(game, Status::out) == "hmot");
    CHECK(game.chances() == 9);
    game.submit("cake");
    game.play_again();
    CHECK(marked(game, Status::open).size() == 26);
}

TEST_CASE("what the counts prove is marked, whatever was noted") {
    CakeGame game;
    game.submit("+z -a");
    game.submit("moth");
    game.submit("mate");
    CHECK(marked(game, Status::placed) == "ae");
    CHECK(marked(game, Status::noted_in) == "z");
    CHECK(game.submit("-e").notice.text == "The guesses prove that E is in.");
    game.submit("mock");
    CHECK(marked(game, Status::out).size() == 22);
}

TEST_CASE("/assist hides what is proved and the words left, but not the notes") {
    CakeGame game;
    game.submit("+z");
    CHECK_SAYS(game.submit("moth").narration, "That leaves 3 words.");
    const auto reply = game.submit("/assist");
    CHECK(reply.events == std::vector<Event>{SettingEvent{"assist", "off"}});
    CHECK_FALSE(reply.is_move);
    CHECK(marked(game, Status::out).empty());
    CHECK(marked(game, Status::noted_in) == "z");
    CHECK(game.submit("lake").narration == "LAKE: 3 cats, 0 cougars.");
    game.submit("/assist");
    CHECK(marked(game, Status::out) == "hmot");
}

TEST_CASE("a letter can be pinned in one place, and unpinned") {
    CakeGame game;
    game.submit("+a1 k3");
    game.submit("+a2");
    CHECK(game.visible().sheet.notes.pins == std::map<int, char32_t>{{1, U'a'}, {2, U'k'}});
    game.submit("=k");
    CHECK(game.visible().sheet.notes.pins.size() == 1);
}

TEST_CASE("a clue gives the meaning, or else a letter, and halves the marks, rounded up") {
    CakeGame game;
    CHECK(game.submit("/clue").notice.text == "Clue: a baked treat");
    guess_wrongly(game, 1);
    game.submit("cake");
    CHECK(game.visible().marks == 5);

    Controller bare({{}, lexicon_from({{"cake"}}, 4), U"cake", [] { return ""; }});
    CHECK(bare.submit("/clue", {}).notice.text == "Clue: it starts with C.");
    CHECK(bare.visible().sheet.proof->places.at(0) == U'c');
}

TEST_CASE("the coach credits a probe, and tells skill from luck") {
    const std::vector<Letters> secrets{U"bake", U"cake", U"fake", U"lake", U"make", U"rake"};
    const auto guesses = [&] {
        auto all = secrets;
        all.push_back(U"calf");
        return all;
    };
    const auto comments = [&](std::initializer_list<const char*> lines) {
        Controller game({{}, {secrets, guesses, guesses}, U"cake", [] { return ""; }});
        Reply reply;
        for (const char* line : lines)
            reply = game.submit(line, {});
        const auto& summary = reply.over.value().summary;
        return plain::tell_page({summary.end() - 2, summary.end()});
    };
    CHECK(comments({"quiz", "calf", "lake", "cake"}) ==
          "QUIZ left 6 words. CALF would have told you more.\n"
          "CALF left 1 word. A good probe. Lucky!\n"
          "LAKE left 1 word. Only CAKE could fit.\n"
          "CAKE won. It was the only word left.\n"
          "Skill: 2 strong guesses in 4. Luck was with you.\n");
    CHECK_SAYS(comments({"cake"}), "would have told you more. Lucky: 1 in 6.");
}

TEST_CASE("an own list's secrets are its isograms of the length") {
    const auto lexicon =
        lexicon_from({{"Café"}, {"cafe"}, {"deed"}, {"cakes"}, {"o'er"}, {"it is"}, {"мыло"}}, 4);
    CHECK(lexicon.secrets == std::vector<Letters>{U"cafe", U"мыло"});
    CHECK(lexicon.spelling(U"cafe") == "Café");
}

TEST_CASE("no secret comes again until all are used, nor twice running") {
    std::size_t last = 10;
    for (int round = 0; round < 50; ++round) {
        std::set<std::size_t> drawn;
        for (int draw = 0; draw < 10; ++draw) {
            const auto secret = Random(3).deal_after(round * 10 + draw, 10);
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
