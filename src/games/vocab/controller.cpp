#include "lexicade/games/vocab/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/vocab/clue.hpp"

#include <algorithm>

namespace lexicade::vocab {

Controller::Controller(std::vector<Entry> words, Random random, Clues clues)
    : words_(std::move(words)), random_(random), clues_(clues) {
    Controller::play_again();
}

void Controller::play_again() {
    played_.clear();
    deal_.clear();
    // Every mask is drawn now, so that a seed deals the same game however it is played.
    for (const auto index : random_.pick(deal_size, words_.size()))
        deal_.emplace_back(words_[index], random_);
}

Reply Controller::submit(std::string_view line) {
    auto& puzzle = deal_[place()];
    const auto command = to_lower(line);
    if (command == "/flip" || (command == "flip" && !puzzle.is_answer(line)))
        return finish_word(Outcome::flipped);
    if (line.starts_with('/'))
        return refusal("Commands here: flip /help /status /quit");

    auto notice = puzzle.attempt(line);
    if (puzzle.solved())
        return finish_word(Outcome::won);
    if (puzzle.chances().value == 0)
        return finish_word(Outcome::missed);
    return {std::move(notice)};
}

Reply Controller::leave() {
    return over() ? Reply{} : finish_word(Outcome::left);
}

Board Controller::view() const {
    const auto& puzzle = deal_[place()];
    Spelling spelling{.tried = puzzle.tried()};
    if (clues_ == Clues::shown)
        spelling.clue = blanked_clue(puzzle.entry());
    if (!played_.empty())
        spelling.last_word = played_.back();
    return {
        .place = "Word " + std::to_string(place() + 1) + " of " + std::to_string(deal_.size()),
        .marks = count(Outcome::won),
        .chances = puzzle.chances(),
        .missed = Gauge{count(Outcome::missed), miss_limit},
        .letters = puzzle.letters(),
        .tiles = puzzle.tiles(),
        .detail = std::move(spelling),
    };
}

std::size_t Controller::place() const {
    return played_.size() - (over() ? 1 : 0);
}

int Controller::count(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(played_, outcome, &PlayedWord::outcome));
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

Reply Controller::finish_word(Outcome outcome) {
    played_.push_back({deal_[place()].entry(), outcome});
    Reply reply{comment_on(outcome)};
    if (outcome != Outcome::left)
        reply.word = played_.back();
    if (over()) {
        const int marks = count(Outcome::won);
        if (played_.front().outcome != Outcome::left)
            reply.game = {count(Outcome::missed) < miss_limit && outcome != Outcome::left, marks};
        reply.tally = {marks, true};
        reply.summary = summary();
    }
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

Summary Controller::summary() const {
    const int marks = count(Outcome::won);
    Summary summary{{played_.back().outcome == Outcome::left ? "Game over" : "Finished"}};
    if (marks == length_of(deal_))
        summary.headline = {"Perfect!", Tone::good};
    else if (count(Outcome::missed) == miss_limit)
        summary.headline = {"Game over", Tone::bad};

    Glossary to_learn{"Words to learn"};
    for (const auto& word : played_)
        if (word.outcome == Outcome::missed || word.outcome == Outcome::flipped)
            to_learn.terms.push_back({word.entry.word, word.entry.clue});
    if (!to_learn.terms.empty())
        summary.details.emplace_back(std::move(to_learn));
    return summary;
}

} // namespace lexicade::vocab
