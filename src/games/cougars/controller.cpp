#include "lexicade/games/cougars/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/narration.hpp"
#include "lexicade/games/cougars/review.hpp"
#include "lexicade/quiz/clue.hpp"

#include <algorithm>

namespace lexicade::cougars {
namespace {

NextDay day_after(const GameSpec& daily) {
    auto spec = next_game(daily);
    spec.options.emplace(todays_word_option, "");
    return {*options_of(daily).daily + std::chrono::days(1),
            {"The next word comes at midnight.", Tone::advice},
            {"Today's word is waiting.", Tone::advice},
            {{"y", "play today's word"}, spec}};
}

} // namespace

Controller::Controller(Setup setup)
    : setup_(std::move(setup)), options_(options_of(setup_.spec)),
      hunt_(setup_.secret, setup_.lexicon.secrets, setup_.assist),
      coach_(std::move(setup_.lexicon)), run_(options_.run) {}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    const auto state_of_play = [&] {
        return std::tuple(state_, guesses_made(), hinted_, clue_, hunt_.sheet().notes);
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
    return game_over(result.count, 0);
}

std::string Controller::doubt_about(const std::string& line) const {
    if (!options_.daily || objection_to(line) || !looks_like_typo(*letters_of(line)))
        return {};
    // Someone who has played such a guess on purpose is not asked again.
    if (std::ranges::any_of(hunt_.sheet().turns(),
                            [&](const Turn& turn) { return looks_like_typo(turn.guess); }))
        return {};
    return to_upper(line) + " is no word we know. Enter again to play it anyway.";
}

Visible Controller::visible() const {
    Visible game{run_.marks, hunt_.sheet(), clue_};
    if (game.sheet.proof)
        for (int row = 0; row < guesses_made(); ++row)
            game.sheet.guesses[row].words_left = coach_.steps()[row].words_after;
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
    if (command == "/assist")
        return hunt_.toggle_assist();
    if (line.starts_with('/'))
        return refusal("Commands here: /clue /hint /giveup /assist /help /status /quit");
    return is_note(line) ? hunt_.note(line) : play_guess(line, time);
}

Reply Controller::give_clue() {
    const auto meaning = setup_.meaning();
    if (meaning.empty()) {
        hunt_.reveal_initial();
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

std::optional<std::string> Controller::objection_to(std::string_view line) const {
    if (auto objection = hunt_.objection_to(line); objection || !options_.strict)
        return objection;
    const auto guess = *letters_of(line);
    if (!is_isogram(guess))
        return "Strict play: no letter twice.";
    if (!is_word(guess))
        return "Strict play: not in the word list.";
    return std::nullopt;
}

bool Controller::is_word(const Letters& guess) const {
    return coach_.lexicon().entries.contains(guess) ||
           std::ranges::count(setup_.real_words(), guess) > 0;
}

bool Controller::looks_like_typo(const Letters& guess) const {
    return is_isogram(guess) && !is_word(guess);
}

Reply Controller::play_guess(std::string_view line, Milliseconds time) {
    if (auto objection = objection_to(line))
        return refusal(std::move(*objection));
    const auto earlier = hunt_.sheet().turns();
    const auto turn = hunt_.guess(line).turn;
    coach_.follow(turn);

    Reply reply;
    if (turn.guess == setup_.secret)
        reply = win(time);
    else if (guesses_made() == max_guesses)
        reply = lose();
    else if (!earlier.empty() && !coach_.steps().back().could_win &&
             !fitting_all({turn.guess}, earlier).empty() && is_word(turn.guess))
        reply.notice = {to_upper(line) + " fitted every result, but it is never a secret.",
                        Tone::advice};
    reply.narration = tell_guess(visible().sheet.guesses.back());
    reply.effect.kind = Effect::Kind::landing;
    return reply;
}

Reply Controller::win(Milliseconds time) {
    int marks = hinted_ ? 0 : max_guesses + 1 - guesses_made();
    if (!clue_.empty())
        marks = (marks + 1) / 2;
    state_ = State::won;
    run_ = {run_.wins + 1, run_.marks + marks, time};
    return {.over = game_over(guesses_made(), marks)};
}

Reply Controller::lose() {
    state_ = State::lost;
    return {.final_marks = FinalMarks{run_.marks, run_.time, true},
            .over = game_over(guesses_made(), 0)};
}

GameOver Controller::game_over(int guesses, int marks) const {
    const bool won = state_ == State::won;
    GameOver over{won ? Banner{"You win", Tone::good} : Banner{"You lose", Tone::bad}};
    over.scorecard = {guesses, guesses == 1 ? "guess" : "guesses"};
    over.summary = {
        Text{"The secret was " + to_upper(coach_.lexicon().spelling(setup_.secret)) + '.',
             Tone::strong}};
    if (auto meaning = setup_.meaning(); !meaning.empty())
        over.summary.emplace_back(Text{std::move(meaning)});
    if (won && !options_.daily)
        add_marks(over, marks);
    if (is_first_try()) {
        over.next_day = day_after(setup_.spec);
        over.summary.emplace_back(over.next_day->waiting);
    }
    if (guesses_made() > 0)
        over.summary += {Tab{"Guesses", true},
                         review_of(with_secret_known(hunt_.sheet(), setup_.secret), coach_),
                         Text{verdict_on(coach_)}};

    auto next = next_game(setup_.spec);
    if (options_.daily) {
        add_daily_result(over, guesses);
        next.practice = true;
    } else {
        auto options = options_of(next);
        options.run = won ? run_ : Run{};
        next = with_options(next, options);
    }
    over.follow_ups = {{{"y", "play again"}, next}};
    return over;
}

void Controller::add_marks(GameOver& over, int marks) const {
    auto verdict = "Found in " + count_of(guesses_made(), "guess") + help_used() + ", for " +
                   (hinted_ ? "no marks" : count_of(marks, "mark")) + '.';
    auto& figures = over.scorecard->figures;
    figures.push_back({"Marks", '+' + std::to_string(marks),
                       hinted_         ? "after a hint"
                       : clue_.empty() ? ""
                                       : "halved by the clue"});
    if (run_.wins > 1) {
        verdict += " That is " + std::to_string(run_.wins) + " in a row!";
        figures.push_back(
            {"In a row", std::to_string(run_.wins), "for " + count_of(run_.marks, "mark")});
    }
    over.summary.emplace_back(Text{.text = std::move(verdict), .plain_only = true});
}

void Controller::add_daily_result(GameOver& over, int guesses) const {
    DailyResult daily{result(),    *options_.daily, hunt_.sheet(),
                      help_used(), options_.strict, setup_.other_days};
    daily.game.count = guesses;
    daily.results.insert_or_assign(daily.date, daily.game);
    over.share = lines_to_share(daily, setup_.shares_emoji);
    over.scorecard->figures = streak_figures(daily);
    // Someone who comes back to a finished word has most likely come for the lines to share.
    const auto is_tab = [](const Block& block) { return holds_alternative<Tab>(block); };
    const auto tabs = daily_tabs(daily, setup_.shares_emoji);
    auto& page = over.summary;
    page.insert(setup_.is_revisited ? std::ranges::find_if(page, is_tab) : page.end(), tabs.begin(),
                tabs.end());
}

GameEvent Controller::result() const {
    const auto& spec = setup_.spec;
    return {spec.game,           spec.list,     state_ == State::won,
            guesses_made(),      spec.practice, is_first_try() ? options_.daily : std::nullopt,
            !help_used().empty()};
}

bool Controller::is_first_try() const {
    return options_.daily && !setup_.spec.practice;
}

} // namespace lexicade::cougars
