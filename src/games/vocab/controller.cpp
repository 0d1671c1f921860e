#include "lexicade/games/vocab/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/follow_ups.hpp"
#include "lexicade/games/vocab/ending.hpp"
#include "lexicade/games/vocab/options.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

quiz::Manner manner_of(const GameSpec& spec) {
    using quiz::Manner;
    if (is_test(spec))
        return {.help = quiz::Help::none,
                .limit = Manner::Limit::one_try,
                .strictness = quiz::Strictness::strict,
                .takes_letters = false,
                .is_spoken = is_dictation(spec)};
    const bool hides_clues = spec.options.contains(no_clues_option);
    return {.prompt = hides_clues ? Manner::Prompt::none : Manner::Prompt::clue,
            .is_spoken = is_dictation(spec)};
}

} // namespace

Controller::Controller(GameSpec spec, const std::vector<Entry>& deal, Random random,
                       quiz::Dictionary dictionary, std::optional<FinalMarks> record)
    : spec_(std::move(spec)), dictionary_(std::move(dictionary)), record_(record),
      tile_needs_(quiz::tile_needs_of(deal)) {
    // Every word's letters are picked now, so that a seed deals the same game however it is played.
    for (const auto& entry : deal)
        deal_.emplace_back(spec_, ListedWord{spec_.list, entry}, manner_of(spec_), random,
                           dictionary_);
    next_seed_ = random.seed_to_go_on();
}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    auto attempt = deal_[place_].submit(line, dictionary_);
    if (!attempt.reply.finished)
        return attempt.reply;
    played_.push_back(attempt.reply.finished->event);
    typed_.emplace_back(first_characters(line, max_word_characters));
    ended_at_.push_back(time);
    attempt.reply.notice = comment_on(attempt);
    keep_pace(time);
    if (played_.size() == deal_.size() || (!is_test(spec_) && count(Outcome::missed) == miss_limit))
        return end(std::move(attempt.reply), time);
    ++place_;
    attempt.reply.dictates = is_dictation(spec_);
    return attempt.reply;
}

Reply Controller::leave(Milliseconds time) {
    if (over_)
        return {};
    // A test keeps its answer back, since the word was not tried.
    if (is_test(spec_))
        return end({}, time);
    auto reply = deal_[place_].finish(Outcome::left);
    played_.push_back(reply.finished->event);
    return end(std::move(reply), time);
}

Visible Controller::visible(const Moment& moment) const {
    const auto& round = deal_[place_];
    const auto number = moment.finished ? played_.size() : place_ + 1;
    const auto place = "Word " + std::to_string(number) + " of " + std::to_string(deal_.size());
    Visible game{.word = {round.question(), place, played_, tile_needs_,
                          quiz::trail_of(played_, length_of(deal_) - length_of(played_), moment)},
                 .is_test = is_test(spec_),
                 .marks = count(Outcome::won),
                 .chances = moment.finished ? moment.finished->chances : round.chances(),
                 .missed = {count(Outcome::missed), miss_limit},
                 .pace = pace_};
    game.word.tip = "Type the whole word, one letter, or just the missing letters.";
    if (game.is_test) {
        game.word.tip = "Type the whole answer. You have one try.";
        game.missed.value = length_of(played_) - game.marks;
        // Earlier answers could give later ones away.
        game.word.played = game.word.played.last(played_.empty() ? 0 : 1);
    }
    return game;
}

int Controller::count(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(played_, outcome, &WordEvent::outcome));
}

Text Controller::comment_on(const quiz::Attempt& attempt) const {
    constexpr int notable_run = 3;
    const auto& remark = attempt.reply.notice;
    if (attempt.result == quiz::Attempt::Result::missed && !is_test(spec_))
        return {"Out of chances.", Tone::bad};
    if (attempt.result != quiz::Attempt::Result::won)
        return remark;
    int wins = 0;
    for (const auto& word : played_)
        wins = word.outcome == Outcome::won ? wins + 1 : 0;
    if (wins < notable_run || is_test(spec_))
        return quiz::praise("Right!", remark);
    return quiz::praise("Right! That is " + std::to_string(wins) + " in a row!", remark);
}

void Controller::keep_pace(Milliseconds time) {
    if (!record_ || is_test(spec_))
        return;
    const auto record_time = std::max(record_->time, Milliseconds(1));
    const auto marks_by_now = std::min(time, record_time) * record_->marks / record_time;
    pace_ = {record_->marks, count(Outcome::won) - static_cast<int>(marks_by_now)};
}

Reply Controller::end(Reply reply, Milliseconds time) {
    over_ = true;
    const int marks = count(Outcome::won);
    const int dealt = length_of(deal_);
    const int ended = length_of(played_) - count(Outcome::left);
    const bool out_of_lives = !is_test(spec_) && count(Outcome::missed) == miss_limit;
    if (ended > 0)
        reply.events.emplace_back(GameEvent{spec_.game, spec_.list, ended == dealt && !out_of_lives,
                                            marks, spec_.practice});
    reply.final_marks = {marks, time};
    reply.class_result = class_result(spec_, marks, dealt, played_);
    reply.over = is_test(spec_) ? test_over(played_, typed_, marks, dealt)
                                : game_over(spec_.list, played_, out_of_lives);
    reply.over->scorecard = scorecard(played_, ended_at_, dealt, time);
    if (marks == dealt)
        reply.over->headline = {"Perfect!", Tone::good};
    reply.over->follow_ups = follow_ups(spec_, next_seed_, played_);
    return reply;
}

} // namespace lexicade::vocab
