#include "lexicade/games/cougars/duel/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/narration.hpp"

#include <algorithm>

namespace lexicade::cougars::duel {

void Tally::add(const GameEvent& duel) {
    ++(duel.won ? wins : duel.drawn ? draws : losses);
}

std::string Tally::text() const {
    return count_of(wins, "win") + ", " + count_of(losses, "loss") + ", " + count_of(draws, "draw");
}

Controller::Controller(Setup setup)
    : setup_(std::move(setup)), hunts_{Hunt(has_machine() ? setup_.secret : U"",
                                            setup_.lexicon.secrets, setup_.assist),
                                       Hunt(U"", setup_.lexicon.secrets, setup_.assist)} {}

Reply Controller::submit(std::string_view line, Milliseconds /*time*/) {
    const auto command = to_lower(line);
    if (command == "/assist") {
        hunts_[1].toggle_assist();
        return hunts_[0].toggle_assist();
    }
    if (command == "/giveup" && !chooses_secret())
        return end(1 - mover_);
    if (line.starts_with('/'))
        return refusal(std::string("Commands here: ") + (chooses_secret() ? "" : "/giveup ") +
                       "/assist /help /status /quit");
    if (chooses_secret())
        return choose_secret(line);
    return is_note(line) ? hunts_.at(mover_).note(line) : play_guess(line);
}

/// Two friends may agree to stop, but walking away from a machine is a loss.
Reply Controller::leave(Milliseconds /*time*/) {
    const bool forfeits = !over_ && has_machine() && hunts_[0].guesses_made() > 0;
    over_ = true;
    return forfeits ? Reply{.events = {result(1)}} : Reply{};
}

Visible Controller::visible() const {
    return {setup_.opponent,
            mood_,
            {{{setup_.names[0], hunts_[0].sheet()}, {setup_.names[1], hunts_[1].sheet()}}},
            mover_,
            chooses_secret(),
            has_machine() ? to_upper(encode_utf8(hunts_[1].secret())) : ""};
}

/// A refusal never repeats the word, which may be close to the one that is chosen next.
Reply Controller::choose_secret(std::string_view line) {
    auto& hunt = hunts_.at(1 - mover_);
    const auto secret = letters_of(line);
    if (!secret || length_of(*secret) != hunt.sheet().length)
        return refusal("A secret has " + count_of(hunt.sheet().length, "letter") + '.');
    if (!is_isogram(*secret))
        return refusal("A secret has no letter twice.");
    if (std::ranges::count(setup_.lexicon.guesses(), *secret) == 0)
        return refusal("That is not in the word list.");
    hunt.hide(*secret);
    mover_ = chooses_secret() ? 1 : 0;
    if (chooses_secret())
        return {};
    return {.narration = "Both secrets are chosen."};
}

Reply Controller::play_guess(std::string_view line) {
    if (auto objection = hunts_.at(mover_).objection_to(line))
        return refusal(std::move(*objection));
    hunts_.at(mover_).guess(line);
    auto narration = tell_last_guess(mover_);
    if (has_machine()) {
        hunts_[1].guess(
            encode_utf8(next_guess(*setup_.opponent->plays_as, hunts_[1].sheet().turns(),
                                   setup_.lexicon, setup_.opponent_seed)));
        narration += '\n' + tell_last_guess(1);
        mood_ = mood_after_round();
    } else {
        mover_ = 1 - mover_;
    }

    const bool first = hunts_[0].sheet().is_solved();
    const bool second = hunts_[1].sheet().is_solved();
    Reply reply;
    if (mover_ == 0 && (first || second || hunts_[1].guesses_made() == max_guesses))
        reply = end(first == second ? std::nullopt : std::optional(first ? 0 : 1));
    else if (first)
        reply.notice = {setup_.names[1] + " has one guess to draw.", Tone::advice};
    else if (has_machine())
        narration += '\n' + setup_.names[1] +
                     " says: " + remark_of(*setup_.opponent, mood_, hunts_[1].guesses_made());
    reply.narration = std::move(narration);
    reply.effect.kind = Effect::Kind::landing;
    return reply;
}

std::string Controller::tell_last_guess(int side) const {
    return setup_.names.at(side) + " tried " + tell_guess(hunts_.at(side).sheet().guesses.back());
}

Mood Controller::mood_after_round() const {
    const int nearly_all = hunts_[0].sheet().length - 1;
    const auto found_by = [&](int side) {
        const auto result = hunts_.at(side).sheet().guesses.back().turn.result;
        return result.cats + result.cougars;
    };
    if (found_by(0) >= nearly_all && found_by(0) > found_by(1))
        return Mood::worried;
    if (found_by(1) >= nearly_all)
        return Mood::warm;
    return found_by(1) == 0 ? Mood::cold : Mood::steady;
}

Reply Controller::end(std::optional<int> winner) {
    over_ = true;
    mood_ = !winner ? Mood::drew : winner == 0 ? Mood::lost : Mood::won;
    GameOver over{{"A draw"}};
    if (winner && has_machine())
        over.headline = winner == 0 ? Banner{"You win", Tone::good} : Banner{"You lose", Tone::bad};
    else if (winner)
        over.headline = {setup_.names.at(*winner) + " wins", Tone::good};

    const int rounds = hunts_[0].guesses_made();
    over.scorecard = {rounds, rounds == 1 ? "round" : "rounds"};
    const auto event = result(winner);
    if (auto tally = setup_.tally; !event.practice) {
        tally.add(event);
        over.scorecard->figures = {
            {"Wins", std::to_string(tally.wins), has_machine() ? "" : "for " + setup_.names[0],
             "Against " + std::string(setup_.opponent->name) + ": " + tally.text() + '.'},
            {"Losses", std::to_string(tally.losses)},
            {"Draws", std::to_string(tally.draws)}};
    }
    over.summary = reveal_secrets();
    auto sides = visible().sides;
    for (const int side : {0, 1})
        sides.at(side).sheet = with_secret_known(sides.at(side).sheet, hunts_.at(side).secret());
    if (rounds > 0)
        over.summary += {Tab{"Guesses", true}, final_boards(sides)};
    over.follow_ups = {{{"y", "play again"}, setup_.next}};
    return {.events = {event}, .over = std::move(over)};
}

GameEvent Controller::result(std::optional<int> winner) const {
    return {.game = setup_.spec.game,
            .list = setup_.spec.list,
            .won = winner == 0,
            .count = hunts_[0].guesses_made(),
            .practice = setup_.spec.practice,
            .against = std::string(setup_.opponent->id),
            .drawn = !winner};
}

Page Controller::reveal_secrets() const {
    Page page;
    for (const int owner : has_machine() ? std::vector{1} : std::vector{0, 1}) {
        const auto& secret = hunts_.at(1 - owner).secret();
        page.emplace_back(
            Text{setup_.names.at(owner) + "'s secret was " + to_upper(encode_utf8(secret)) + '.',
                 Tone::strong});
        if (auto meaning = has_machine() ? setup_.meaning() : ""; !meaning.empty())
            page.emplace_back(Text{std::move(meaning)});
    }
    if (has_machine()) {
        const auto remark = remark_of(*setup_.opponent, mood_, 0);
        page.emplace_back(
            Drawing{{{{{face_of(*setup_.opponent, mood_), Style::title}, {" \"" + remark + '"'}}}},
                    {setup_.names[1] + " says: " + remark}});
    }
    return page;
}

} // namespace lexicade::cougars::duel
