#include "lexicade/games/learn/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/quiz/card.hpp"
#include "lexicade/quiz/word_panel.hpp"

#include <utility>

namespace lexicade::learn {
namespace {

/// Help fades as a word rises, and every other time the word is asked by its example.
quiz::Manner manner_for(const GameSpec& spec, const Entry& entry, const std::optional<Card>& card) {
    using quiz::Manner;
    Manner manner{.limit = Manner::Limit::recall,
                  .is_spoken = spec.options.contains(listen_option),
                  .offers_meanings = spec.options.contains(choose_option),
                  .commands = "flip /known /undo /say /help /status /quit"};
    if (!card || (entry.clue.empty() && !manner.is_spoken))
        return manner;
    if (card->times_asked % 2 == 1)
        manner.prompt = Manner::Prompt::example;
    if (card->known || card->step > 2) {
        manner.help = quiz::Help::none;
        manner.strictness = quiz::Strictness::strict;
        manner.has_free_try = true;
    } else if (card->step == 2) {
        manner.help = quiz::Help::first_letter;
    }
    return manner;
}

} // namespace

Controller::Controller(Setup setup, LessonQueue queue)
    : setup_(std::move(setup)), now_{std::move(queue), Random(setup_.spec.seed)}, untouched_(now_) {
}

Reply Controller::begin() {
    Reply reply;
    deal_next(reply);
    return reply;
}

Reply Controller::submit(std::string_view line, Milliseconds /*time*/) {
    const auto command = to_lower(line);
    if (command == "/undo")
        return undo();
    if (command == "/known") {
        auto reply = now_.round->finish(Outcome::known);
        reply.finished->on_card = now_.stage != Stage::asking;
        reply.notice = {"Marked as known.", Tone::good};
        return finish_word(std::move(reply));
    }
    if (now_.stage != Stage::asking)
        return copy_card(line);
    auto [result, reply] = now_.round->submit(line, setup_.dictionary);
    if (result == quiz::Attempt::Result::won)
        reply.notice = quiz::praise("Right!", reply.notice);
    return reply.finished ? finish_word(std::move(reply)) : reply;
}

Reply Controller::leave(Milliseconds /*time*/) {
    return over_ ? Reply{} : Reply{.over = game_over(false)};
}

Board Controller::board(const Moment& moment) const {
    Board board;
    auto due = now_.queue.waiting();
    if (over_) {
        due = length_of(due_cards(setup_.progress, due_from(setup_.spec), setup_.day));
    } else if (now_.stage == Stage::asking) {
        board = question_board(moment);
        due += now_.card && !now_.card->known ? 1 : 0;
    } else {
        board = card_board();
    }
    if (last_answer_ && !over_) {
        board.keys.full.insert(board.keys.full.end() - 2, {"/undo"});
        // Beside the numbers to pick, a narrow window has no room for it.
        if (board.targets.empty())
            board.keys.brief.insert(board.keys.brief.end() - 2, {"/undo"});
    }
    board.counters = {
        {setup_.spec.options.contains(ahead_option) ? "Left" : "Due", std::to_string(due), 9},
        {"Right", std::to_string(now_.results.right_answers), 10},
        {"Taught", std::to_string(now_.results.times_taught), 10}};
    return board;
}

Panel Controller::draw(const Canvas& canvas, const Moment& moment) const {
    if (!now_.round)
        return {};
    const auto& word = moment.finished ? moment.finished->event : now_.round->event();
    Panel panel{"A word to learn"};
    if (moment.finished ? !moment.finished->on_card : now_.stage == Stage::asking)
        panel = quiz::word_panel(asked(moment), canvas, moment);
    else
        panel.lines = quiz::card_lines(quiz::for_card(word.entry, setup_.shows_pronunciation),
                                       word.capitals, setup_.tile_needs, canvas, moment);
    panel.title = setup_.spec.game == learn_id ? "Learn" : "Review";
    panel.corner =
        layout::text_of(layout::clipped({{title_of(word.list)}}, canvas.area.columns / 3));
    return panel;
}

std::string Controller::as_shown(const std::string& typed) const {
    return now_.stage == Stage::asking ? now_.round->as_shown(typed) : typed;
}

Reply Controller::copy_card(std::string_view line) {
    auto [result, reply] = now_.round->copy(line, setup_.dictionary);
    if (result == quiz::Attempt::Result::free)
        return reply;
    if (now_.stage == Stage::shown) {
        reply.events = now_.round->finish(Outcome::flipped).events;
        record(now_.round->event());
    }
    now_.queue.bring_back({now_.round->event().list, now_.round->event().entry});
    deal_next(reply);
    return reply;
}

Reply Controller::finish_word(Reply reply) {
    const auto& event = reply.finished->event;
    record(event);
    if (event.is_to_learn()) {
        // Its card tells it. It is not shown under the next words, since it must be recalled.
        reply.narration.clear();
        reply.effect.lingers = false;
        reply.effect.keeps_verdict = true;
        now_.stage = Stage::teaching;
        untouched_ = now_;
    } else {
        now_.answered.push_back(event);
        deal_next(reply);
    }
    return reply;
}

void Controller::record(const WordEvent& event) {
    setup_.progress.add(event, setup_.day);
    now_.results.count(now_.card, *setup_.progress.card_of(event.list, event.entry.word), event);
    now_.played.push_back(event);
    finished_place_ = place();
    last_answer_ = {untouched_, {event.list, event.entry.word, event.outcome}};
}

Reply Controller::undo() {
    Reply reply{{"Taken back.", Tone::advice}};
    if (!std::exchange(over_, false) && now_.stage == Stage::asking &&
        !now_.round->question().tried.empty()) {
        now_ = untouched_;
    } else if (last_answer_) {
        setup_.progress.add(last_answer_->undo, setup_.day);
        reply.events = {last_answer_->undo};
        now_ = untouched_ = last_answer_->before;
        last_answer_.reset();
    } else {
        return refusal("There is no answer to take back.");
    }
    reply.dictates = dictates();
    return reply;
}

void Controller::deal_next(Reply& reply) {
    auto word = now_.queue.next();
    if (!word) {
        reply.over = game_over(true);
        return;
    }
    const Card* card = setup_.progress.card_of(word->list, word->entry.word);
    now_.card = card == nullptr ? std::nullopt : std::optional(*card);
    if (card != nullptr)
        word->entry = setup_.entry_of(*card);
    now_.round.emplace(setup_.spec, *word, manner_for(setup_.spec, word->entry, now_.card),
                       now_.random, setup_.dictionary);
    const bool is_shown = card == nullptr && setup_.progress.settings().teaches_first(word->list);
    now_.stage = is_shown ? Stage::shown : Stage::asking;
    ++now_.turn;
    untouched_ = now_;
    reply.dictates = dictates();
}

bool Controller::dictates() const {
    return setup_.spec.options.contains(listen_option);
}

GameOver Controller::game_over(bool finished) {
    over_ = true;
    const auto& spec = setup_.spec;
    const auto& results = now_.results;
    GameOver over{finished ? Banner{"Done for today", Tone::good} : Banner{"See you soon"}};
    if (finished && (!spec.only_words.empty() || spec.options.contains(ahead_option)))
        over.headline.text = "Well done";
    // Only words that were asked, and typed, say how hard a list is.
    const auto& list = setup_.new_words_from;
    if (list && !spec.options.contains(choose_option) && !dictates() &&
        !setup_.progress.settings().teaches_first(*list))
        if (auto advice =
                level_advice(*list, results.new_words, results.new_words - results.known_at_once);
            !advice.empty())
            over.summary.emplace_back(Text{std::move(advice), Tone::advice});
    add_summary(over, results, setup_.progress, due_from(spec), setup_.day);

    if (last_answer_)
        over.reopened_by = "/undo";
    over.question.clear();
    if (!finished || now_.queue.has_more()) {
        auto next = spec;
        next.seed = now_.random.seed_to_go_on();
        if (finished)
            next.options.emplace(more_option, "");
        over.question = finished ? "More words? (y/n)" : "Go on after all? (y/n)";
        over.follow_ups = {{{"y", finished ? "learn more" : "go on"}, std::move(next)}};
    }
    return over;
}

Board Controller::card_board() const {
    const auto& word = now_.round->event();
    return {.keys = {{{"Type it, then Enter"}, {"/known"}, {"Esc", "pause"}, {"?", "help"}},
                     {{"Enter", "go on"}, {"Esc", "pause"}, {"?", "help"}}},
            .question = "Type it",
            .narration = {{Passage::When::always,
                           "A word to learn: " + quiz::tell_card(quiz::for_card(
                                                     word.entry, setup_.shows_pronunciation))}},
            .word_to_say = ListedWord{word.list, word.entry}};
}

Board Controller::question_board(const Moment& moment) const {
    const auto word = asked(moment);
    const bool picks = !word.question.meanings.empty();
    auto board = quiz::word_board(word, (picks ? "Type its meaning's number" : "Type the word") +
                                            std::string(". If you do not know it, type flip."));
    board.keys = {{picks ? KeyHint{"1-4 Enter", "pick"} : KeyHint{"Enter", "answer"},
                   {"Tab", "teach me"},
                   {"/known"},
                   {"Esc", "pause"},
                   {"?", "help"}},
                  {{"Tab", "teach me"}, {"Esc", "pause"}, {"?", "help"}}};
    if (picks)
        board.keys.brief = {{"1-4 Enter"}, {"Tab", "teach"}, {"?", "help"}};
    return board;
}

quiz::AskedWord Controller::asked(const Moment& moment) const {
    const int to_come = now_.queue.waiting() + now_.queue.checks_waiting();
    return {.question = now_.round->question(),
            .place = moment.finished ? finished_place_ : place(),
            .played = now_.answered,
            .tile_needs = setup_.tile_needs,
            .trail = quiz::trail_of(now_.played, to_come + 1, moment),
            .tip = "Type the whole word. If you do not know it, press Tab.",
            .list = title_of(now_.round->event().list)};
}

std::string Controller::place() const {
    const auto* kind = now_.card && now_.card->known ? "Known word " : "Word ";
    return (now_.card ? kind : "New word ") + std::to_string(now_.turn);
}

} // namespace lexicade::learn
