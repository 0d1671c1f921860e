#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::cougars {

Controller::Controller(Setup setup)
    : setup_(std::move(setup)), notes_(setup_.lexicon.secrets), coach_(std::move(setup_.lexicon)),
      run_(setup_.spec.run) {}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    const auto state_of_play = [&] {
        return std::tuple(state_, guesses_made(), hinted_, notes_.alphabet());
    };
    const auto before = state_of_play();
    auto reply = play(line, time);
    if (setup_.keeps_moves && state_of_play() != before)
        reply.events.emplace_back(
            MoveEvent{setup_.spec.list, *setup_.spec.options.daily, std::string(line), time});
    if (reply.over)
        reply.events.emplace_back(result());
    return reply;
}

Reply Controller::leave(Milliseconds /*time*/) {
    if (state_ == State::lost)
        return {};
    const bool begun = state_ == State::guessing && (guesses_made() > 0 || hinted_);
    if (begun && is_first_try())
        return {{"The daily word will wait, with your guesses.", Tone::advice}};
    Reply reply{.final_marks = FinalMarks{run_.marks, run_.time, true}};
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
    Visible game{run_.marks, length_of(setup_.secret), {}, notes_.alphabet()};
    for (const auto& step : coach_.steps())
        game.guesses.push_back({step.spelling, step.turn.result, step.words_after});
    return game;
}

Reply Controller::play(std::string_view line, Milliseconds time) {
    const auto command = to_lower(line);
    if (command == "/hint") {
        hinted_ = true;
        return {{coach_.hint(), Tone::advice}};
    }
    if (command == "/giveup")
        return lose();
    if (line.starts_with('/'))
        return refusal("Commands here: /hint /giveup /help /status /quit");
    if (Notes::is_note(line))
        return notes_.apply(line) ? Reply{} : refusal("A note looks like +ab, -xy or =c.");
    return play_guess(line, time);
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
    if (auto objection = objection_to(*guess))
        return refusal(std::move(*objection));

    const auto result = Result::of(*guess, setup_.secret);
    coach_.follow({*guess, result}, to_lower(line));
    if (result == Result(0, 0))
        notes_.strike_out(*guess);

    Reply reply;
    if (*guess == setup_.secret)
        reply = win(time);
    else if (guesses_made() == max_guesses)
        reply = lose();
    reply.narration = tell_guess(visible().guesses.back());
    return reply;
}

Reply Controller::win(Milliseconds time) {
    const int marks = hinted_ ? 0 : max_guesses + 1 - guesses_made();
    state_ = State::won;
    run_ = {run_.wins + 1, run_.marks + marks, time};
    auto verdict =
        "Found in " + count_of(guesses_made(), "guess") +
        (hinted_ ? " with a hint, for no marks." : ", for " + count_of(marks, "mark") + '.');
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
    if (!verdict.empty())
        over.summary.emplace_back(Text{std::move(verdict), Tone::good});
    if (guesses_made() > 0)
        over.summary.emplace_back(coach_.review());

    auto next = setup_.spec;
    next.run = won ? run_ : Run{};
    if (next.options.daily) {
        over.share = lines_to_share(guesses);
        next.options.daily.reset();
        next.options.practice = true;
    }
    over.follow_ups = {{{"y", "play again"}, next}};
    return over;
}

std::vector<std::string> Controller::lines_to_share(int guesses) const {
    const bool won = state_ == State::won;
    std::vector<std::string> lines{
        "Lexicade daily " + format_date(*setup_.spec.options.daily) + ", " +
            count_of(length_of(setup_.secret), "letter") + (is_first_try() ? "" : " (practice)"),
        (won ? "Found in " : "Not found after ") + count_of(guesses, "guess") +
            (hinted_ ? ", with a hint." : ".")};
    std::string cats = "Cats   ";
    std::string cougars = "Cougars";
    for (const auto& step : coach_.steps()) {
        cats += ' ' + std::to_string(step.turn.result.cats());
        cougars += ' ' + std::to_string(step.turn.result.cougars());
    }
    if (guesses_made() > 0)
        lines.insert(lines.end(), {cats, cougars});
    if (won && is_first_try())
        lines.push_back("Streak: " + count_of(setup_.streak + 1, "day"));
    return lines;
}

GameEvent Controller::result() const {
    const auto& spec = setup_.spec;
    return {spec.game,
            spec.list,
            state_ == State::won,
            guesses_made(),
            spec.options.practice,
            is_first_try() ? spec.options.daily : std::nullopt};
}

bool Controller::is_first_try() const {
    return setup_.spec.options.daily && !setup_.spec.options.practice;
}

int Controller::guesses_made() const {
    return length_of(coach_.steps());
}

} // namespace lexicade::cougars
