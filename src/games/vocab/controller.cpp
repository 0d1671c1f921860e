#include "lexicade/games/vocab/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/vocab/clue.hpp"
#include "lexicade/layout/line.hpp"

#include <algorithm>

namespace lexicade::vocab {

Controller::Controller(GameSpec spec, const std::vector<ListedWord>& deal, Random random)
    : spec_(std::move(spec)) {
    // Every mask is drawn now, so that a seed deals the same game however it is played.
    for (const auto& word : deal) {
        lists_.push_back(word.list);
        deal_.emplace_back(word.entry, random);
    }
    next_seed_ = random.seed_to_go_on();
}

Reply Controller::submit(std::string_view line, Milliseconds time) {
    auto& puzzle = deal_[place()];
    const auto command = to_lower(line);
    if (command == "/flip" || (command == "flip" && !puzzle.is_answer(line)))
        return finish_word(Outcome::flipped, time);
    if (line.starts_with('/'))
        return refusal("Commands here: flip /help /status /quit");

    auto notice = puzzle.attempt(line);
    if (puzzle.solved())
        return finish_word(Outcome::won, time);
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
        .word = {static_cast<int>(place()) + 1, length_of(deal_)},
        .marks = count(Outcome::won),
        .chances = puzzle.chances(),
        .missed = {count(Outcome::missed), miss_limit},
        .letters = puzzle.letters(),
        .tiles = puzzle.tiles(),
        .clue = spec_.options.hide_clues ? "" : blanked_clue(puzzle.entry()),
        .tried = puzzle.tried(),
        .last_word = played_.empty() ? std::nullopt : std::optional(played_.back()),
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

Reply Controller::finish_word(Outcome outcome, Milliseconds time) {
    const auto& puzzle = deal_[place()];
    played_.push_back({lists_[place()], puzzle.entry(), outcome, puzzle.wrong_entries(), spec_.game,
                       spec_.options.practice});
    Reply reply{comment_on(outcome), tell_played_word(played_.back())};
    if (outcome != Outcome::left)
        reply.events.emplace_back(played_.back());
    if (!over())
        return reply;

    const int marks = count(Outcome::won);
    const bool won = count(Outcome::missed) < miss_limit && outcome != Outcome::left;
    if (played_.front().outcome != Outcome::left)
        reply.events.emplace_back(
            GameEvent{spec_.game, spec_.list, won, marks, spec_.options.practice});
    reply.final_marks = {marks, time};
    reply.over = game_over();
    return reply;
}

Text Controller::comment_on(Outcome outcome) const {
    constexpr int notable_run = 3;
    if (outcome == Outcome::won && wins_in_a_row() >= notable_run)
        return {"Right! That is " + std::to_string(wins_in_a_row()) + " in a row!", Tone::good};
    if (outcome == Outcome::won)
        return {"Right!", Tone::good};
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

    over.last_move = {Text{.text = layout::text_of(played_word_line(last)), .screen_only = true}};
    if (!last.is_to_learn())
        over.summary = over.last_move;
    Glossary to_learn{"Words to learn"};
    for (const auto& word : played_)
        if (word.is_to_learn())
            to_learn.terms.push_back({word.entry.word, word.entry.clue});
    if (!to_learn.terms.empty())
        over.summary.emplace_back(std::move(to_learn));

    auto again = spec_;
    again.seed = next_seed_;
    over.follow_ups = {{{"y", "play again"}, again}};
    return over;
}

} // namespace lexicade::vocab
