#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::cougars {

Controller::Controller(Setup setup)
    : notes_(setup.lexicon.secrets), coach_(std::move(setup.lexicon)),
      draw_secret_(std::move(setup.draw_secret)), meaning_of_(std::move(setup.meaning_of)),
      real_words_(std::move(setup.real_words)),
      secret_(coach_.lexicon().secrets.at(draw_secret_())) {}

void Controller::play_again() {
    if (state_ == State::lost)
        run_ = {};
    secret_ = coach_.lexicon().secrets.at(draw_secret_());
    state_ = State::guessing;
    hinted_ = false;
    notes_.clear();
    coach_.start_game();
}

Reply Controller::submit(std::string_view line) {
    const auto command = to_lower(line);
    if (command == "/hint") {
        auto hint = coach_.hint();
        hinted_ = true;
        return {{std::move(hint), Tone::advice}};
    }
    if (command == "/giveup")
        return lose();
    if (line.starts_with('/'))
        return refusal("Commands here: /hint /giveup /help /status /quit");
    if (Notes::is_note(line))
        return notes_.apply(line) ? Reply{} : refusal("A note looks like +ab, -xy or =c.");
    return play_guess(line);
}

Reply Controller::leave() {
    if (state_ == State::lost)
        return {};
    Reply reply{.tally = Tally{run_.marks, state_ == State::won}};
    if (state_ == State::guessing && (guesses_made() > 0 || hinted_))
        reply.game = played_game();
    state_ = State::lost;
    return reply;
}

Board Controller::view() const {
    Deduction deduction{.alphabet = notes_.alphabet()};
    for (const auto& step : coach_.steps()) {
        const auto& result = step.turn.result;
        deduction.guesses.push_back(
            {step.spelling, result.cats(), result.cougars(), result.text(), step.words_after});
    }
    return {
        .place = "Guess " + std::to_string(std::min(guesses_made() + 1, max_guesses)) + " of " +
                 std::to_string(max_guesses),
        .marks = run_.marks,
        .chances = {max_guesses - guesses_made(), max_guesses},
        .letters = length_of(secret_),
        .tiles = std::vector<Tile>(secret_.size()),
        .detail = std::move(deduction),
    };
}

std::optional<std::string> Controller::objection_to(const Letters& guess) const {
    if (guess.size() != secret_.size())
        return "A guess has " + count_of(length_of(secret_), "letter") +
               (guess.empty() ? "." : ", not " + std::to_string(guess.size()) + '.');
    if (std::ranges::any_of(coach_.steps(),
                            [&](const Step& step) { return step.turn.guess == guess; }))
        return "You have tried that already.";
    if (!real_words_)
        return std::nullopt;
    if (!is_isogram(guess))
        return "Strict play: no letter twice.";
    if (std::ranges::count(*real_words_, guess) == 0 && !coach_.lexicon().entries.contains(guess))
        return "Strict play: not in the word list.";
    return std::nullopt;
}

Reply Controller::play_guess(std::string_view line) {
    const auto guess = letters_of(line);
    if (!guess)
        return refusal("Use letters only.");
    if (auto objection = objection_to(*guess))
        return refusal(std::move(*objection));

    const auto result = Result::of(*guess, secret_);
    coach_.follow({*guess, result}, to_lower(line));
    if (result == Result(0, 0))
        notes_.strike_out(*guess);

    Reply reply;
    if (*guess == secret_)
        reply = win();
    else if (guesses_made() == max_guesses)
        reply = lose();
    return reply;
}

Reply Controller::win() {
    const int marks = hinted_ ? 0 : max_guesses + 1 - guesses_made();
    state_ = State::won;
    ++run_.wins;
    run_.marks += marks;
    auto verdict =
        "Found in " + count_of(guesses_made(), "guess") +
        (hinted_ ? " with a hint, for no marks." : ", for " + count_of(marks, "mark") + '.');
    if (run_.wins > 1)
        verdict += " That is " + std::to_string(run_.wins) + " in a row!";
    return end_game({"You win", Tone::good}, std::move(verdict));
}

Reply Controller::lose() {
    state_ = State::lost;
    auto reply = end_game({"You lose", Tone::bad}, "");
    reply.tally = {run_.marks, false};
    return reply;
}

Reply Controller::end_game(Banner headline, std::string verdict) {
    const auto& lexicon = coach_.lexicon();
    const auto word = lexicon.spelling(secret_);
    const auto own = lexicon.entries.find(secret_);
    const bool has_clue = own != lexicon.entries.end() && !own->second.clue.empty();
    const auto meaning = has_clue ? own->second.clue : meaning_of_(encode_utf8(secret_));

    Page details{Text{"The secret was " + to_upper(word) + '.', Tone::strong}};
    if (!meaning.empty())
        details.emplace_back(Text{meaning});
    if (!verdict.empty())
        details.emplace_back(Text{std::move(verdict), Tone::good});
    if (guesses_made() > 0)
        details.emplace_back(coach_.review());
    return {.game = played_game(), .summary = Summary{std::move(headline), std::move(details)}};
}

PlayedGame Controller::played_game() const {
    const bool won = state_ == State::won;
    std::string cats = "Cats   ";
    std::string cougars = "Cougars";
    for (const auto& step : coach_.steps()) {
        cats += ' ' + std::to_string(step.turn.result.cats());
        cougars += ' ' + std::to_string(step.turn.result.cougars());
    }
    PlayedGame game{won, guesses_made()};
    game.trace = {(won ? "Found in " : "Not found after ") + count_of(guesses_made(), "guess") +
                  (hinted_ ? ", with a hint." : ".")};
    if (guesses_made() > 0)
        game.trace.insert(game.trace.end(), {cats, cougars});
    return game;
}

int Controller::guesses_made() const {
    return length_of(coach_.steps());
}

} // namespace lexicade::cougars
