#include "lexicade/games/learn/card_browser.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/summary.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/card.hpp"
#include "lexicade/store/catalogue.hpp"

#include <algorithm>
#include <utility>

namespace lexicade::learn {

CardBrowser::CardBrowser(Setup setup) : setup_(std::move(setup)) {
    for (const auto& first : setup_.spec.only_words)
        place_ = static_cast<std::size_t>(std::ranges::find(setup_.words, first) -
                                          setup_.words.begin()) %
                 setup_.words.size();
}

Reply CardBrowser::submit(std::string_view line, Milliseconds /*time*/) {
    const auto command = to_lower(line);
    const auto name = quiz::in_case(card().entry.word, is_in_capitals());
    const auto named = [&](const std::vector<const Card*>& cards) {
        return cards.size() == 1
                   ? name
                   : count_of(length_of(cards), "card") + " of " + title_of(card().list);
    };
    if (const auto cards = std::exchange(to_drop_, {}); !cards.empty())
        return command == "y" || command == "yes"
                   ? change(cards, Outcome::dropped, "Dropped " + with_full_stop(named(cards)))
                   : refusal("Nothing was dropped.");
    if (command == "d" || command == "x") {
        to_drop_ = command == "d" ? std::vector{&card()} : setup_.progress.cards_of(card().list);
        return {{"Drop " + named(to_drop_) + " for good?", Tone::bad}};
    }
    if (command == "k" || command == "/known")
        return change({&card()}, Outcome::known, name + " is marked as known.");
    if (command != "n" && command != "p" && !command.empty())
        return refusal("Type n or p to turn the page, k for known, d to drop the word, or x to "
                       "drop its whole list.");
    const auto count = setup_.words.size();
    place_ = (place_ + (command == "p" ? count - 1 : 1)) % count;
    return {};
}

Board CardBrowser::board(const Moment& /*moment*/) const {
    if (setup_.words.empty())
        return {.counters = {{"Words", "0", 16}}};
    const auto entry = setup_.entry_of(card());
    const Gauge steps{static_cast<int>(card().known ? step_count : card().step),
                      static_cast<int>(step_count)};
    Board board{
        .counters = {{"Word",
                      std::to_string(place_ + 1) + '/' + std::to_string(setup_.words.size()), 16},
                     {"Step", std::to_string(steps.value) + '/' + std::to_string(steps.limit), 10,
                      Meter{"■", steps, Style::good, steps.limit}}},
        .keys = {{{"←→", "turn"},
                  {"k", "known"},
                  {"d", "drop"},
                  {"x", "drop list"},
                  {"Esc", "back"},
                  {"?", "help"}},
                 {{"←→"}, {"k", "known"}, {"d", "drop"}, {"Esc"}, {"?", "help"}}},
        .key_lines = {{BoardKey::previous, "p"}, {BoardKey::next, "n"}},
        .takes_single_keys = true,
        .narration = {{Passage::When::on_arrival,
                       "Press Enter for the next word, or type p for the one before, k to mark it "
                       "known, d to drop it, x to drop its whole list, or /quit."}},
        .word_to_say = ListedWord{card().list, entry}};
    if (!to_drop_.empty()) {
        board.keys = {{{"y", "drop"}, {"n", "keep"}}};
        board.narration.push_back({Passage::When::always, "Type y or n."});
    } else {
        board.narration.push_back(
            {Passage::When::always,
             quiz::tell_card(quiz::for_card(entry, setup_.shows_pronunciation)) + '\n' +
                 standing_of(card(), setup_.day) + '.'});
    }
    return board;
}

Panel CardBrowser::draw(const Canvas& canvas, const Moment& /*moment*/) const {
    if (setup_.words.empty())
        return {};
    const auto entry = setup_.entry_of(card());
    // The question must not be squeezed out of a small window, so the rest gives way to it.
    const auto shown = to_drop_.empty() ? entry : Entry{entry.word};
    return {standing_of(card(), setup_.day),
            quiz::card_lines(quiz::for_card(shown, setup_.shows_pronunciation), is_in_capitals(),
                             {}, canvas)};
}

const Card& CardBrowser::card() const {
    const auto& word = setup_.words[place_];
    return *setup_.progress.card_of(word.list, word.entry.word);
}

/// The list itself may not be at hand, so its cards stand for it.
bool CardBrowser::is_in_capitals() const {
    const auto& shown = setup_.words[place_];
    std::vector<const Entry*> list;
    for (const auto& word : setup_.words)
        if (word.list == shown.list)
            list.push_back(&word.entry);
    return quiz::is_from_a_to_z(shown.entry.word) && quiz::suits_capitals(list);
}

Reply CardBrowser::change(const std::vector<const Card*>& cards, Outcome outcome,
                          std::string notice) {
    Reply reply{{std::move(notice), Tone::advice}};
    for (const Card* changed : cards)
        reply.events.emplace_back(
            WordEvent{changed->list, changed->entry, outcome, 0, setup_.spec.game});
    for (const auto& event : reply.events)
        setup_.progress.add(event, setup_.day);
    std::erase_if(setup_.words, [&](const ListedWord& word) {
        return setup_.progress.card_of(word.list, word.entry.word) == nullptr;
    });
    place_ = place_ < setup_.words.size() ? place_ : 0;
    if (setup_.words.empty())
        reply.over = {.headline = {"All clear"},
                      .summary = {Text{"You have no other cards."}},
                      .question = ""};
    return reply;
}

std::string standing_of(const Card& card, Date day) {
    if (card.known)
        return title_of(card.list) + ", known";
    return title_of(card.list) + ", due " +
           (card.is_due(day) ? "now" : days_from_now((card.due_date() - day).count()));
}

Page card_browser_help() {
    return {
        Text{"These are the cards of My words, the hardest first. Each right answer takes a word "
             "up a step, and after the fifth it is known."},
        Glossary{"Keys",
                 {
                     {"Arrows", "the next word, or the one before; n and p do the same"},
                     {"k", "mark it as known"},
                     {"d", "drop its card, as if you had never met it"},
                     {"x", "drop every card of its list"},
                     {"Ctrl-R", "hear it"},
                 }},
    };
}

} // namespace lexicade::learn
