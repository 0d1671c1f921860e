#include "lexicade/games/rush/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/follow_ups.hpp"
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
    reply.notice = result == Result::won ? reward(reply.notice, time) : charge_for_skip();
    return time < race_.end && deal_word() ? reply : end(std::move(reply), time);
}

Reply Controller::leave(Milliseconds time) {
    if (over_)
        return {};
    auto reply = round_->finish(Outcome::left);
    played_.push_back(reply.finished->event);
    return end(std::move(reply), time);
}

Board Controller::board(const Moment& moment) const {
    auto board = quiz::word_board(
        asked(moment), "Type the whole word, or flip to skip it. The clock is counting down.");
    const Gauge streak{std::min(race_.streak, streak_that_doubles), streak_that_doubles};
    const bool doubles = streak.value == streak.limit;
    board.counters = {layout::marks_counter(race_.marks),
                      {"Streak", std::to_string(race_.streak) + (doubles ? " x2" : ""), 14,
                       Meter{"■", streak, doubles ? Style::advice : Style::good, streak.limit}},
                      layout::time_counter(time_left(moment.time))};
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

/// False if the level has run out of words.
bool Controller::deal_word() {
    const auto& words = deal_.at(race_.level);
    auto& dealt = dealt_.at(race_.level);
    if (dealt == words.size())
        return false;
    round_.emplace(spec_, ListedWord{id_of(shipped_lists.at(race_.level)), words[dealt++]},
                   quiz::Manner{.limit = quiz::Manner::Limit::none, .takes_letters = false},
                   random_, dictionary_);
    return true;
}

Reply Controller::end(Reply reply, Milliseconds time) {
    over_ = true;
    const bool ran_out = time >= race_.end;
    if (ran_out || played_.front().outcome != Outcome::left)
        reply.events.emplace_back(
            GameEvent{spec_.game, played_.back().list, ran_out, race_.marks, spec_.practice});
    reply.final_marks = {race_.marks, time};

    GameOver over{{ran_out ? "Time is up" : "Game over"}};
    quiz::add_last_word(over, played_.back());
    over.summary += summary();
    over.summary += quiz::words_to_learn(played_);
    over.follow_ups = follow_ups(spec_, random_.seed_to_go_on(), played_);
    reply.over = std::move(over);
    return reply;
}

/// The level to learn from is the lowest at which a quarter of the words were unknown, or else the
/// highest that was reached.
Page Controller::summary() const {
    std::vector<std::string> counts;
    std::optional<std::size_t> first_hard;
    std::size_t highest = 0;
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto list = id_of(shipped_lists.at(level));
        const auto asked = std::ranges::count(played_, list, &WordEvent::list);
        const auto unknown = std::ranges::count_if(played_, [&](const WordEvent& word) {
            return word.list == list && word.is_to_learn();
        });
        counts.push_back(level_title(level) + ' ' + std::to_string(race_.right_by_level.at(level)));
        highest = asked > 0 ? level : highest;
        if (!first_hard && unknown > 0 && 4 * unknown >= asked)
            first_hard = level;
    }
    return {Text{"Right answers: " + join(counts, ", ") + '.'},
            Text{level_title(first_hard.value_or(highest)) + " is the level for you to learn from.",
                 Tone::advice}};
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
        Text{"Words that you did not know come back in Learn."},
    };
}

} // namespace lexicade::rush
