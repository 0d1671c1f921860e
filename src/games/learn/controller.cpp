#include "lexicade/games/learn/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/card.hpp"
#include "lexicade/games/vocab/clue.hpp"

namespace lexicade::learn {
namespace {

/// Help fades as a word rises, unless its letters are all that there is to go by.
vocab::Help help_for(const Entry& entry, std::size_t step) {
    if (step <= 1 || entry.clue.empty())
        return vocab::Help::two_fifths;
    return step == 2 ? vocab::Help::first_letter : vocab::Help::none;
}

} // namespace

Controller::Controller(Setup setup) : setup_(std::move(setup)), random_(setup_.spec.seed) {}

Reply Controller::begin() {
    Reply reply;
    deal_next(reply);
    return reply;
}

Reply Controller::submit(std::string_view line, Milliseconds /*time*/) {
    if (to_lower(line) == "/known")
        return finish_word(Outcome::known, {"Marked as known.", Tone::good});
    if (line.starts_with('/') && !vocab::is_flip(line, puzzle_->is_answer(line)))
        return refusal("Commands here: flip /known /help /status /quit");
    return stage_ == Stage::asking ? answer(line) : type_once(line);
}

Reply Controller::leave(Milliseconds /*time*/) {
    return stage_ == Stage::over ? Reply{} : Reply{.over = game_over(false)};
}

Board Controller::board(Milliseconds /*time*/) const {
    Board board;
    if (stage_ == Stage::teaching) {
        board = card_board();
    } else if (stage_ == Stage::asking) {
        const auto place = (card_ ? "Word " : "New word ") + std::to_string(turn_);
        board = vocab::word_board(
            vocab::asked_word(*puzzle_, place, prompts(), answered_, setup_.tile_needs),
            "Type the word or a letter. If you do not know it, type flip.");
        board.keys = {
            {{"Enter", "answer"}, {"Tab", "teach me"}, {"/known"}, {"Esc", "pause"}, {"?", "help"}},
            {{"Tab", "teach me"}, {"Esc", "pause"}, {"?", "help"}}};
    }
    auto due = setup_.queue.waiting() + (stage_ == Stage::asking && card_ ? 1 : 0);
    if (stage_ == Stage::over)
        due = length_of(due_cards(setup_.progress, due_from(setup_.spec), setup_.day));
    board.counters = {{"Due", std::to_string(due), 9},
                      {"Right", std::to_string(results_.right_answers), 10},
                      {"Taught", std::to_string(results_.times_taught), 10}};
    return board;
}

Reply Controller::answer(std::string_view line) {
    if (vocab::is_flip(line, puzzle_->is_answer(line)))
        return finish_word(Outcome::flipped, {});
    auto notice = puzzle_->attempt(
        line, [&](std::string_view key) { return setup_.dictionary(word_.list, key); });
    if (puzzle_->solved())
        return finish_word(Outcome::won, vocab::praise("Right!", notice));
    if (puzzle_->wrong_entries() >= wrong_entries_to_learn)
        return finish_word(Outcome::missed, std::move(notice));
    return {std::move(notice)};
}

Reply Controller::type_once(std::string_view line) {
    const auto judgement = Answer(word_.entry.word).judge(line);
    if (!judgement.is_right() && !line.empty() && !vocab::is_flip(line, puzzle_->is_answer(line)))
        return refusal("Not quite. Copy it from the card, or press Enter to go on.");
    Reply reply{{judgement.is_right() ? judgement.remark : "", Tone::advice}};
    setup_.queue.bring_back(word_);
    deal_next(reply);
    return reply;
}

Reply Controller::finish_word(Outcome outcome, Text notice) {
    const WordEvent event{word_.list, word_.entry, outcome, puzzle_->wrong_entries(),
                          setup_.spec.game};
    setup_.progress.add(event, setup_.day);
    results_.count(card_, *setup_.progress.card_of(word_.list, word_.entry.word), event);
    Reply reply{.notice = std::move(notice), .events = {event}};
    if (event.is_to_learn()) {
        // It is not shown under the next words: it will be asked again, and must be recalled.
        stage_ = Stage::teaching;
    } else {
        answered_.push_back(event);
        reply.narration = vocab::tell_played_word(event);
        deal_next(reply);
    }
    return reply;
}

void Controller::deal_next(Reply& reply) {
    auto word = setup_.queue.next();
    if (!word) {
        reply.over = game_over(true);
        return;
    }
    word_ = std::move(*word);
    const Card* card = setup_.progress.card_of(word_.list, word_.entry.word);
    card_ = card == nullptr ? std::nullopt : std::optional(*card);
    if (card_)
        word_.entry = setup_.entry_of(*card_);
    puzzle_.emplace(word_.entry, random_, help_for(word_.entry, card_ ? card_->step : 0));
    stage_ = Stage::asking;
    ++turn_;
}

GameOver Controller::game_over(bool finished) {
    stage_ = Stage::over;
    const auto& spec = setup_.spec;
    GameOver over{finished ? Banner{"Done for today", Tone::good} : Banner{"See you soon"}};
    if (finished && !spec.only_words.empty())
        over.headline.text = "Well done";
    over.summary = summary_page(results_, setup_.progress, due_from(spec), setup_.day);
    if (setup_.new_words_from)
        if (auto advice = level_advice(*setup_.new_words_from, results_.new_words,
                                       results_.new_words - results_.known_at_once);
            !advice.empty())
            over.summary.emplace_back(Text{std::move(advice), Tone::advice});

    over.question.clear();
    if (!finished || setup_.queue.has_more()) {
        auto next = spec;
        next.seed = random_.seed_to_go_on();
        next.options.more = next.options.more || finished;
        over.question = finished ? "More words? (y/n)" : "Go on after all? (y/n)";
        over.follow_ups = {{{"y", finished ? "learn more" : "go on"}, std::move(next)}};
    }
    return over;
}

/// Every other time, a word is asked by its example, and then its clue follows a wrong entry.
std::vector<std::string> Controller::prompts() const {
    const bool by_example = card_ && card_->times_asked % 2 == 1;
    const auto example = by_example ? vocab::gapped_example(word_.entry) : "";
    const bool with_clue = example.empty() || puzzle_->wrong_entries() > 0;
    return {example, with_clue ? vocab::blanked_clue(word_.entry) : ""};
}

Board Controller::card_board() const {
    const auto entry = for_card(word_.entry, setup_.spec.options.any_character);
    return {
        .keys = {{{"Type it, then Enter"}, {"/known"}, {"Esc", "pause"}, {"?", "help"}},
                 {{"Enter", "go on"}, {"Esc", "pause"}, {"?", "help"}}},
        .question = "Type it",
        .draw =
            [entry, needs = setup_.tile_needs](const Canvas& canvas) {
                return Panel{"A word to learn", card_lines(entry, needs, canvas)};
            },
        .narration = {{Passage::When::always, "A word to learn: " + tell_card(entry)}},
    };
}

Page help_page() {
    return {
        Text{"A lesson asks the words that are due, and then new ones. It has no clock and no "
             "marks. Type the whole word or one letter, then Enter."},
        Text{"After a second wrong entry, a card teaches you the word. Type it once, and it comes "
             "back a few words later."},
        Text{"Each right answer rests a word for 1, 3, 7 and then 21 days. After the fifth it is "
             "known. A word that you forget starts over."},
        Glossary{"Also",
                 {
                     {"flip or Tab", "you do not know it: see its card"},
                     {"/known", "you know it well: do not ask it again"},
                     {"/quit", "leave; every answer is saved already"},
                 }},
    };
}

} // namespace lexicade::learn
