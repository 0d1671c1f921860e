#include "lexicade/games/vocab/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/clue.hpp"
#include "lexicade/games/vocab/ending.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>

namespace lexicade::vocab {

Controller::Controller(GameSpec spec, const std::vector<Entry>& deal, Random random,
                       Dictionary dictionary, std::optional<FinalMarks> record)
    : spec_(std::move(spec)), dictionary_(std::move(dictionary)), record_(record),
      tile_needs_(tile_needs_of(deal)) {
    // Every mask is drawn now, so that a seed deals the same game however it is played.
    for (const auto& entry : deal)
        deal_.emplace_back(entry, random);
    next_seed_ = random.seed_to_go_on();
}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    auto& puzzle = deal_[place()];
    if (is_flip(line, puzzle.is_answer(line)))
        return finish_word(Outcome::flipped, time);
    if (line.starts_with('/'))
        return refusal("Commands here: flip /help /status /quit");

    auto notice =
        puzzle.attempt(line, [&](std::string_view key) { return dictionary_(spec_.list, key); });
    if (puzzle.solved())
        return finish_word(Outcome::won, time, notice);
    if (puzzle.chances().value == 0)
        return finish_word(Outcome::missed, time);
    return {std::move(notice)};
}

Reply Controller::leave(Milliseconds time) {
    return over() ? Reply{} : finish_word(Outcome::left, time);
}

Visible Controller::visible() const {
    const auto& puzzle = deal_[place()];
    return {
        asked_word(
            puzzle, "Word " + std::to_string(place() + 1) + " of " + std::to_string(deal_.size()),
            {spec_.options.hide_clues ? "" : blanked_clue(puzzle.entry())}, played_, tile_needs_),
        count(Outcome::won),
        puzzle.chances(),
        {count(Outcome::missed), miss_limit},
        pace_,
    };
}

std::size_t Controller::place() const {
    return played_.size() - (over() ? 1 : 0);
}

int Controller::count(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(played_, outcome, &WordEvent::outcome));
}

int Controller::wins_in_a_row() const {
    int wins = 0;
    for (const auto& word : played_)
        wins = word.outcome == Outcome::won ? wins + 1 : 0;
    return wins;
}

bool Controller::over() const {
    return played_.size() == deal_.size() || count(Outcome::missed) == miss_limit ||
           count(Outcome::left) > 0;
}

Reply Controller::finish_word(Outcome outcome, Milliseconds time, const Text& remark) {
    const auto& puzzle = deal_[place()];
    played_.push_back({spec_.list, puzzle.entry(), outcome, puzzle.wrong_entries(), spec_.game,
                       spec_.options.practice});
    Reply reply{comment_on(outcome, remark), tell_played_word(played_.back())};
    if (outcome != Outcome::left || played_.back().is_to_learn())
        reply.events.emplace_back(played_.back());
    if (record_) {
        const auto record_time = std::max(record_->time, Milliseconds(1));
        const auto marks_by_now = std::min(time, record_time) * record_->marks / record_time;
        pace_ = {record_->marks, count(Outcome::won) - static_cast<int>(marks_by_now)};
    }
    if (!over())
        return reply;

    const int marks = count(Outcome::won);
    const bool won = count(Outcome::missed) < miss_limit && outcome != Outcome::left;
    if (played_.front().outcome != Outcome::left)
        reply.events.emplace_back(
            GameEvent{spec_.game, spec_.list, won, marks, spec_.options.practice});
    reply.final_marks = {marks, time};
    reply.class_result = class_result(spec_, marks, played_);
    reply.over = game_over();
    return reply;
}

Text Controller::comment_on(Outcome outcome, const Text& remark) const {
    constexpr int notable_run = 3;
    if (outcome == Outcome::won && wins_in_a_row() >= notable_run)
        return praise("Right! That is " + std::to_string(wins_in_a_row()) + " in a row!", remark);
    if (outcome == Outcome::won)
        return praise("Right!", remark);
    if (outcome == Outcome::missed)
        return {"Out of chances.", Tone::bad};
    return {};
}

GameOver Controller::game_over() const {
    const auto& last = played_.back();
    GameOver over{{last.outcome == Outcome::left ? "Game over" : "Finished"}};
    if (count(Outcome::won) == length_of(deal_))
        over.headline = {"Perfect!", Tone::good};
    else if (count(Outcome::missed) == miss_limit)
        over.headline = {"Game over", Tone::bad};

    add_last_word(over, last);
    over.summary += words_to_learn(played_);
    over.follow_ups = follow_ups(spec_, next_seed_, played_);

    const auto unknown = static_cast<int>(std::ranges::count_if(played_, &WordEvent::is_to_learn));
    if (auto advice = level_advice(spec_.list, length_of(played_), unknown); !advice.empty())
        over.summary.emplace_back(Text{std::move(advice), Tone::advice});
    return over;
}

} // namespace lexicade::vocab
