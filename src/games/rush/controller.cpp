#include "lexicade/games/rush/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/follow_ups.hpp"
#include "lexicade/games/rush/daily.hpp"
#include "lexicade/games/rush/screen.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/quiz/word_panel.hpp"
#include "lexicade/quiz/words_to_learn.hpp"
#include "lexicade/store/catalogue.hpp"

#include <algorithm>

namespace lexicade::rush {
namespace {

std::string seconds_text(std::chrono::seconds time) {
    return std::to_string(time.count()) + 's';
}

std::string level_title(std::size_t level) {
    return std::string(shipped_lists.at(level).title);
}

} // namespace

Controller::Controller(GameSpec spec, Deal deal, Random random, quiz::Dictionary dictionary)
    : spec_(std::move(spec)), deal_(std::move(deal)), random_(random),
      dictionary_(std::move(dictionary)) {
    deal_word();
}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    using Result = quiz::Attempt::Result;
    auto [result, reply] = round_->submit(line, dictionary_);
    if (result == Result::wrong) {
        race_.answer_wrongly();
        reply.notice.text += " -" + seconds_text(cost_of_wrong_answer);
    }
    if (!reply.finished)
        return time < race_.end ? reply : leave(time);
    played_.push_back(reply.finished->event);
    note_turn(reply, time);
    reply.notice = result == Result::won ? reward(reply.notice, time) : charge_for_skip();
    return time < race_.end && deal_word() ? reply : end(std::move(reply), time);
}

Reply Controller::leave(Milliseconds time) {
    if (over_)
        return {};
    auto reply = round_->finish(Outcome::left);
    played_.push_back(reply.finished->event);
    tried_.push_back(reply.finished->event);
    return end(std::move(reply), time);
}

Reply Controller::resume(Milliseconds time) {
    word_began_ = time;
    return deal_word() ? Reply{{"A pause deals a new word.", Tone::advice}} : leave(time);
}

GameOver Controller::end_as(Date daily, const std::optional<Tally>& result) {
    over_ = true;
    race_ = {.end = {}, .marks = result ? result->marks : 0};
    auto over = result_of_day(daily, result);
    over.follow_ups = next_games();
    return over;
}

Board Controller::board(const Moment& moment) const {
    auto board = quiz::word_board(
        asked(moment), "Type the whole word, or flip to skip it. The clock is counting down.");
    const bool doubles = race_.streak >= streak_that_doubles;
    board.counters = {layout::marks_counter(race_.marks),
                      {"Streak", std::to_string(race_.streak) + (doubles ? " x2" : ""), 14},
                      layout::time_counter(time_left(moment.time))};
    board.pause_drops_entry = true;
    board.keys = {{{"Enter", "answer"}, {"flip or Tab", "skip"}, {"Esc", "pause"}, {"?", "help"}},
                  {{"Tab", "skip"}, {"Esc", "pause"}, {"?", "help"}}};
    return board;
}

Panel Controller::draw(const Canvas& canvas, const Moment& moment) const {
    auto word = asked(moment);
    add_race(word, race_, time_left(moment.time), fullest_, canvas.area.columns);
    return quiz::word_panel(std::move(word), canvas, moment);
}

quiz::AskedWord Controller::asked(const Moment& moment) const {
    const auto& list = moment.finished ? moment.finished->event.list : round_->event().list;
    const auto number = std::to_string(played_.size() + (over_ || moment.finished ? 0 : 1));
    return {round_->question(),
            title_of(list) + " word " + number,
            played_,
            {most_letters},
            quiz::trail_of(played_, 1, moment),
            "Type the whole word, or just the missing letters."};
}

std::chrono::seconds Controller::time_left(Milliseconds time) const {
    return std::chrono::ceil<std::chrono::seconds>(std::max(race_.end - time, {}));
}

Text Controller::reward(const Text& remark, Milliseconds time) {
    const auto level = race_.level;
    const auto earned = race_.answer_rightly();
    fullest_ = std::max(fullest_, race_.end - time);
    auto words = "Right! +" + count_of(earned.marks, "mark");
    words += earned.time.count() > 0 ? ", +" + seconds_text(earned.time) + '.' : ".";
    if (race_.level > level)
        words += " Up to " + level_title(race_.level) + '!';
    if (race_.streak == streak_that_doubles)
        words += " Marks now count double!";
    return quiz::praise(words, remark);
}

Text Controller::charge_for_skip() {
    const auto level = race_.level;
    race_.skip();
    return {"Skipped, -" + seconds_text(cost_of_skip) + '.' +
                (race_.level < level ? " Down to " + level_title(race_.level) + '.' : ""),
            Tone::bad};
}

void Controller::note_turn(Reply& reply, Milliseconds time) {
    const auto& word = reply.finished->event;
    const Lap lap{time - word_began_, word.outcome};
    laps_.push_back(lap);
    word_began_ = time;
    if (word.outcome == Outcome::won || lap.time >= time_to_think ||
        !reply.finished->question.tried.empty())
        tried_.push_back(word);
    else
        reply.events.clear();
}

/// False if the level has run out of words.
bool Controller::deal_word() {
    const auto& words = deal_.at(race_.level);
    auto& dealt = dealt_.at(race_.level);
    if (dealt == words.size())
        return false;
    const auto daily = daily_of(spec_);
    Random of_the_day(daily ? seed_of_word(*daily, race_.level, dealt) : 0);
    round_.emplace(spec_, ListedWord{id_of(shipped_lists.at(race_.level)), words[dealt++]},
                   quiz::Manner{.limit = quiz::Manner::Limit::none, .takes_letters = false},
                   daily ? of_the_day : random_, dictionary_);
    return true;
}

Reply Controller::end(Reply reply, Milliseconds time) {
    over_ = true;
    const bool ran_out = time >= race_.end;
    if (ran_out || played_.front().outcome != Outcome::left)
        reply.events.emplace_back(
            GameEvent{spec_.game, played_.back().list, ran_out, race_.marks, spec_.practice});
    reply.final_marks = {race_.marks, time};

    const Tally tally{race_.marks, time, race_.best_streak, race_.right_by_level};
    if (const auto daily = daily_of(spec_); daily && !spec_.practice)
        reply.events.emplace_back(end_of_try(*daily, tally));
    reply.over = game_over(tally, ran_out);
    return reply;
}

GameOver Controller::game_over(const Tally& tally, bool ran_out) const {
    GameOver over{{ran_out ? "Time is up" : "Game over"}};
    over.scorecard = scorecard(tally, laps_);
    if (const auto daily = daily_of(spec_))
        add_share(over, *daily, tally, spec_.practice);
    over.summary += levels_tab(tally);
    over.summary.emplace_back(recommendation(tried_));
    quiz::add_words_to_learn(over, tried_, played_.back());
    over.follow_ups = next_games();
    return over;
}

std::vector<FollowUp> Controller::next_games() const {
    auto next = spec_;
    if (next.options.erase(daily_option) > 0)
        next.practice = true;
    return follow_ups(next, random_.seed_to_go_on(), tried_);
}

Page help_page() {
    return {
        Text{"The clock counts down from 60 seconds. Type each word whole, then Enter. A right "
             "answer earns marks and seconds, but fewer seconds as the game goes on."},
        Glossary{"What counts",
                 {
                     {"Right", "1, 2 or 3 marks, by the level"},
                     {std::to_string(answers_to_climb) + " in a row", "you climb a level"},
                     {std::to_string(streak_that_doubles) + " in a row", "marks count double"},
                     {"Wrong", "costs " + seconds_text(cost_of_wrong_answer) + " and your streak"},
                     {"flip or Tab",
                      "costs " + seconds_text(cost_of_skip) + ", your streak and a level"},
                     {"/quit", "leave; your marks count"},
                 }},
        Text{"A pause deals a new word. Words that you tried or thought over, and did not know, "
             "come back in Learn."},
    };
}

} // namespace lexicade::rush
