#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/scripts.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/clue.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

bool is_in_scripts_of(const std::vector<Letters>& secrets, std::string_view guess) {
    Scripts scripts;
    return std::ranges::any_of(secrets, [&](const Letters& secret) {
        for (const char32_t code : secret)
            scripts.add(letter_with_code(code));
        return scripts.cover(guess);
    });
}

} // namespace

Controller::Controller(Setup setup)
    : setup_(std::move(setup)), options_(options_of(setup_.spec)), notes_(setup_.lexicon.secrets),
      coach_(std::move(setup_.lexicon)), run_(options_.run) {}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    const auto state_of_play = [&] {
        return std::tuple(state_, guesses_made(), hinted_, clue_, visible().notes);
    };
    const auto before = state_of_play();
    auto reply = play(line, time);
    reply.is_move = state_of_play() != before;
    if (reply.over)
        reply.events.emplace_back(result());
    return reply;
}

Reply Controller::leave(Milliseconds /*time*/) {
    if (state_ == State::lost)
        return {};
    const bool begun = state_ == State::guessing && (guesses_made() > 0 || !help_used().empty());
    if (begun && is_first_try())
        return {{"The daily word will wait, with your guesses.", Tone::advice}};
    Reply reply;
    if (!options_.daily)
        reply.final_marks = {run_.marks, run_.time, true};
    if (begun)
        reply.events.emplace_back(result());
    state_ = State::lost;
    return reply;
}

GameOver Controller::end_as(const GameEvent& result) {
    state_ = result.won ? State::won : State::lost;
    return game_over(result.count, "");
}

Visible Controller::visible() const {
    Visible game{.marks = run_.marks, .letters = length_of(setup_.secret), .clue = clue_};
    std::vector<Turn> turns;
    for (const auto& step : coach_.steps()) {
        game.guesses.push_back({step.spelling, step.turn.result, step.words_after});
        turns.push_back(step.turn);
    }
    game.notes = notes_.with_deductions(turns);
    return game;
}

Reply Controller::play(std::string_view line, Milliseconds time) {
    const auto command = to_lower(line);
    if (command == "/hint") {
        hinted_ = true;
        return {{coach_.hint(), Tone::advice}};
    }
    if (command == "/clue")
        return give_clue();
    if (command == "/giveup")
        return lose();
    if (line.starts_with('/'))
        return refusal("Commands here: /clue /hint /giveup /help /status /quit");
    if (Notes::is_note(line))
        return notes_.apply(line) ? Reply{} : refusal("A note looks like +ab, -xy, =c or +a2.");
    return play_guess(line, time);
}

Reply Controller::give_clue() {
    const auto meaning = setup_.meaning();
    if (meaning.empty()) {
        notes_.pin(setup_.secret.front(), 0);
        clue_ = "Clue: it starts with " + to_upper(letter_with_code(setup_.secret.front())) + '.';
    } else {
        clue_ = "Clue: " + quiz::blanked_clue({coach_.lexicon().spelling(setup_.secret), meaning});
    }
    return {{clue_, Tone::advice}};
}

std::string Controller::help_used() const {
    if (hinted_)
        return ", with a hint";
    return clue_.empty() ? "" : ", with a clue";
}

std::optional<std::string> Controller::objection_to(const Letters& guess) const {
    if (guess.size() != setup_.secret.size())
        return "A guess has " + count_of(length_of(setup_.secret), "letter") +
               (guess.empty() ? "." : ", not " + std::to_string(guess.size()) + '.');
    if (std::ranges::any_of(coach_.steps(),
                            [&](const Step& step) { return step.turn.guess == guess; }))
        return "You have tried that already.";
    if (!setup_.real_words)
        return std::nullopt;
    if (!is_isogram(guess))
        return "Strict play: no letter twice.";
    if (std::ranges::count(*setup_.real_words, guess) == 0 &&
        !coach_.lexicon().entries.contains(guess))
        return "Strict play: not in the word list.";
    return std::nullopt;
}

Reply Controller::play_guess(std::string_view line, Milliseconds time) {
    const auto guess = letters_of(line);
    if (!guess)
        return refusal("Use letters only.");
    if (!is_in_scripts_of(coach_.lexicon().secrets, line))
        return refusal("No secret is in that script. Check your keyboard's layout.");
    if (auto objection = objection_to(*guess))
        return refusal(std::move(*objection));

    const auto result = Result::of(*guess, setup_.secret);
    coach_.follow({*guess, result}, to_lower(line));

    Reply reply;
    if (*guess == setup_.secret)
        reply = win(time);
    else if (guesses_made() == max_guesses)
        reply = lose();
    reply.narration = tell_guess(visible().guesses.back());
    return reply;
}

Reply Controller::win(Milliseconds time) {
    int marks = hinted_ ? 0 : max_guesses + 1 - guesses_made();
    if (!clue_.empty())
        marks = (marks + 1) / 2;
    state_ = State::won;
    run_ = {run_.wins + 1, run_.marks + marks, time};
    auto verdict = "Found in " + count_of(guesses_made(), "guess") + help_used() + ", for " +
                   (hinted_ ? "no marks" : count_of(marks, "mark")) + '.';
    if (run_.wins > 1)
        verdict += " That is " + std::to_string(run_.wins) + " in a row!";
    return {.over = game_over(guesses_made(), std::move(verdict))};
}

Reply Controller::lose() {
    state_ = State::lost;
    return {.final_marks = FinalMarks{run_.marks, run_.time, true},
            .over = game_over(guesses_made(), "")};
}

GameOver Controller::game_over(int guesses, std::string verdict) const {
    const bool won = state_ == State::won;
    GameOver over{won ? Banner{"You win", Tone::good} : Banner{"You lose", Tone::bad}};
    over.summary = {
        Text{"The secret was " + to_upper(coach_.lexicon().spelling(setup_.secret)) + '.',
             Tone::strong}};
    if (auto meaning = setup_.meaning(); !meaning.empty())
        over.summary.emplace_back(Text{std::move(meaning)});
    auto next = next_game(setup_.spec);
    if (options_.daily) {
        add_daily_result(over, guesses);
        next.practice = true;
    } else {
        auto options = options_of(next);
        options.run = won ? run_ : Run{};
        next = with_options(next, options);
        if (!verdict.empty())
            over.summary.emplace_back(Text{std::move(verdict), Tone::good});
        if (guesses_made() > 0)
            over.summary += {comments_on(coach_), Text{verdict_on(coach_)}};
    }
    over.follow_ups = {{{"y", "play again"}, next}};
    return over;
}

void Controller::add_daily_result(GameOver& over, int guesses) const {
    DailyResult daily{result(),          *options_.daily, length_of(setup_.secret),
                      visible().guesses, help_used(),     setup_.other_days};
    daily.game.count = guesses;
    daily.results.insert_or_assign(daily.date, daily.game);
    over.share = lines_to_share(daily, setup_.shares_emoji);
    over.summary.emplace_back(daily_drawing(daily, setup_.shares_emoji));
    if (guesses_made() > 0)
        over.summary.emplace_back(Text{verdict_on(coach_)});
    if (!setup_.next_word.empty())
        over.summary.emplace_back(Text{setup_.next_word, Tone::advice});
}

GameEvent Controller::result() const {
    const auto& spec = setup_.spec;
    return {spec.game,      spec.list,     state_ == State::won,
            guesses_made(), spec.practice, is_first_try() ? options_.daily : std::nullopt};
}

bool Controller::is_first_try() const {
    return options_.daily && !setup_.spec.practice;
}

int Controller::guesses_made() const {
    return length_of(coach_.steps());
}

} // namespace lexicade::cougars
