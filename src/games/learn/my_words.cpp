#include "lexicade/games/learn/my_words.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/summary.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/card.hpp"
#include "lexicade/store/catalogue.hpp"

namespace lexicade::learn {
namespace {

std::string standing_of(const Card& card, Date day) {
    return title_of(card.list) + ", due " +
           (card.is_due(day) ? "now" : days_from_now((card.due_date() - day).count()));
}

/// The list itself is not read here, so its cards stand for it.
bool is_in_capitals(const Card& card, const std::vector<Card>& cards) {
    std::vector<const Entry*> list;
    for (const auto& other : cards)
        if (other.list == card.list)
            list.push_back(&other.entry);
    return quiz::is_from_a_to_z(card.entry.word) && quiz::suits_capitals(list);
}

} // namespace

Reply MyWords::submit(std::string_view line, Milliseconds /*time*/) {
    const auto command = to_lower(line);
    if (command == "k" || command == "/known")
        return take_out(Outcome::known);
    if (command == "d")
        return take_out(Outcome::dropped);
    if (command != "n" && command != "p" && !command.empty())
        return refusal("Type n or p to turn the page, k for known, or d to drop the word.");
    place_ = (place_ + (command == "p" ? cards_.size() - 1 : 1)) % cards_.size();
    return {};
}

Board MyWords::board(const Moment& /*moment*/) const {
    if (cards_.empty())
        return {.counters = {{"Words", "0", 16}}};
    const auto& card = cards_[place_];
    const auto entry = quiz::for_card(card.entry, shows_pronunciation_);
    const Gauge steps{static_cast<int>(card.step), static_cast<int>(step_count)};
    return {
        .counters = {{"Word", std::to_string(place_ + 1) + '/' + std::to_string(cards_.size()), 16},
                     {"Step", std::to_string(steps.value) + '/' + std::to_string(steps.limit), 10,
                      Meter{"■", steps, Style::good, steps.limit}}},
        .keys = {{{"←→", "turn"}, {"k", "known"}, {"d", "drop"}, {"Esc", "back"}, {"?", "help"}},
                 {{"←→", "turn"}, {"k", "known"}, {"d", "drop"}, {"Esc", "back"}}},
        .key_lines = {{BoardKey::previous, "p"}, {BoardKey::next, "n"}},
        .takes_single_keys = true,
        .narration = {{Passage::When::on_arrival,
                       "Press Enter for the next word, or type p for the one before, k to mark it "
                       "known, d to drop it, or /quit."},
                      {Passage::When::always,
                       quiz::tell_card(entry) + '\n' + standing_of(card, day_) + '.'}},
    };
}

Panel MyWords::draw(const Canvas& canvas, const Moment& /*moment*/) const {
    if (cards_.empty())
        return {};
    const auto& card = cards_[place_];
    return {standing_of(card, day_),
            quiz::card_lines(quiz::for_card(card.entry, shows_pronunciation_),
                             is_in_capitals(card, cards_), {}, canvas)};
}

Reply MyWords::take_out(Outcome outcome) {
    const auto card = cards_[place_];
    const auto name = quiz::in_case(card.entry.word, is_in_capitals(card, cards_));
    cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(place_));
    place_ = place_ < cards_.size() ? place_ : 0;
    Reply reply{{name + (outcome == Outcome::known ? " is marked as known." : " is dropped."),
                 Tone::advice}};
    reply.events = {WordEvent{card.list, card.entry, outcome, 0, spec_.game}};
    if (cards_.empty())
        reply.over = {.headline = {"All clear"},
                      .summary = {Text{"You are learning no other words."}},
                      .question = ""};
    return reply;
}

Page my_words_help_page() {
    return {
        Text{"These are the words that you are learning, the soonest due first. Each right answer "
             "takes a word up a step, and after the fifth it is known."},
        Glossary{"Keys",
                 {
                     {"Arrows", "the next word, or the one before; n and p do the same"},
                     {"k", "mark it known, so that no lesson asks it again"},
                     {"d", "drop its card, as if you had never met it"},
                 }},
    };
}

} // namespace lexicade::learn
