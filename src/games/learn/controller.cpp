#include "lexicade/games/learn/controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/quiz/card.hpp"
#include "lexicade/quiz/word_panel.hpp"

namespace lexicade::learn {
namespace {

/// Help fades as a word rises, and every other time the word is asked by its example.
quiz::Manner manner_for(const std::optional<Card>& card) {
    using quiz::Manner;
    Manner manner{.limit = Manner::Limit::two_wrong_entries,
                  .commands = "flip /known /help /status /quit"};
    if (card && card->step >= 2)
        manner.help = card->step == 2 ? quiz::Help::first_letter : quiz::Help::none;
    if (card && card->times_asked % 2 == 1)
        manner.prompt = Manner::Prompt::example;
    return manner;
}

} // namespace

Controller::Controller(Setup setup) : setup_(std::move(setup)), random_(setup_.spec.seed) {}

Reply Controller::begin() {
    Reply reply;
    deal_next(reply);
    return reply;
}

Reply Controller::submit(std::string_view line, Milliseconds /*time*/) {
    if (to_lower(line) == "/known") {
        auto reply = round_->finish(Outcome::known);
        reply.finished->on_card = stage_ == Stage::teaching;
        reply.notice = {"Marked as known.", Tone::good};
        return finish_word(std::move(reply));
    }
    if (stage_ == Stage::teaching)
        return copy_card(line);
    auto [result, reply] = round_->submit(line, setup_.dictionary);
    if (result == quiz::Attempt::Result::won)
        reply.notice = quiz::praise("Right!", reply.notice);
    return reply.finished ? finish_word(std::move(reply)) : reply;
}

Reply Controller::leave(Milliseconds /*time*/) {
    return over_ ? Reply{} : Reply{.over = game_over(false)};
}

Board Controller::board(const Moment& moment) const {
    Board board;
    auto due = setup_.queue.waiting();
    if (over_) {
        due = length_of(due_cards(setup_.progress, due_from(setup_.spec), setup_.day));
    } else if (stage_ == Stage::teaching) {
        board.keys = {{{"Type it, then Enter"}, {"/known"}, {"Esc", "pause"}, {"?", "help"}},
                      {{"Enter", "go on"}, {"Esc", "pause"}, {"?", "help"}}};
        board.question = "Type it";
        board.narration = {
            {Passage::When::always,
             "A word to learn: " + quiz::tell_card(quiz::for_card(round_->event().entry,
                                                                  setup_.shows_pronunciation))}};
    } else {
        board = quiz::word_board(asked(moment),
                                 "Type the word or a letter. If you do not know it, type flip.");
        board.keys = {
            {{"Enter", "answer"}, {"Tab", "teach me"}, {"/known"}, {"Esc", "pause"}, {"?", "help"}},
            {{"Tab", "teach me"}, {"Esc", "pause"}, {"?", "help"}}};
        due += card_ ? 1 : 0;
    }
    board.counters = {{"Due", std::to_string(due), 9},
                      {"Right", std::to_string(results_.right_answers), 10},
                      {"Taught", std::to_string(results_.times_taught), 10}};
    return board;
}

Panel Controller::draw(const Canvas& canvas, const Moment& moment) const {
    if (!round_)
        return {};
    if (moment.finished ? !moment.finished->on_card : stage_ == Stage::asking)
        return quiz::word_panel(asked(moment), canvas, moment);
    const auto& word = moment.finished ? moment.finished->event : round_->event();
    return {"A word to learn",
            quiz::card_lines(quiz::for_card(word.entry, setup_.shows_pronunciation), word.capitals,
                             setup_.tile_needs, canvas, moment)};
}

std::string Controller::as_shown(const std::string& typed) const {
    return stage_ == Stage::asking ? round_->as_shown(typed) : typed;
}

Reply Controller::copy_card(std::string_view line) {
    auto [result, reply] = round_->copy(line, setup_.dictionary);
    if (result != quiz::Attempt::Result::free) {
        setup_.queue.bring_back({round_->event().list, round_->event().entry});
        deal_next(reply);
    }
    return reply;
}

Reply Controller::finish_word(Reply reply) {
    const auto& event = reply.finished->event;
    setup_.progress.add(event, setup_.day);
    results_.count(card_, *setup_.progress.card_of(event.list, event.entry.word), event);
    played_.push_back(event);
    finished_place_ = place();
    if (event.is_to_learn()) {
        // Its card tells it. It is not shown under the next words, since it must be recalled.
        reply.narration.clear();
        reply.effect.lingers = false;
        reply.effect.keeps_verdict = true;
        stage_ = Stage::teaching;
    } else {
        answered_.push_back(event);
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
    const Card* card = setup_.progress.card_of(word->list, word->entry.word);
    card_ = card == nullptr ? std::nullopt : std::optional(*card);
    if (card_)
        word->entry = setup_.entry_of(*card_);
    round_.emplace(setup_.spec, *word, manner_for(card_), random_, setup_.dictionary);
    stage_ = Stage::asking;
    ++turn_;
}

GameOver Controller::game_over(bool finished) {
    over_ = true;
    const auto& spec = setup_.spec;
    GameOver over{finished ? Banner{"Done for today", Tone::good} : Banner{"See you soon"}};
    if (finished && !spec.only_words.empty())
        over.headline.text = "Well done";
    if (setup_.new_words_from)
        if (auto advice = level_advice(*setup_.new_words_from, results_.new_words,
                                       results_.new_words - results_.known_at_once);
            !advice.empty())
            over.summary.emplace_back(Text{std::move(advice), Tone::advice});
    add_summary(over, results_, setup_.progress, due_from(spec), setup_.day);

    over.question.clear();
    if (!finished || setup_.queue.has_more()) {
        auto next = spec;
        next.seed = random_.seed_to_go_on();
        if (finished)
            next.options.emplace(more_option, "");
        over.question = finished ? "More words? (y/n)" : "Go on after all? (y/n)";
        over.follow_ups = {{{"y", finished ? "learn more" : "go on"}, std::move(next)}};
    }
    return over;
}

quiz::AskedWord Controller::asked(const Moment& moment) const {
    return {round_->question(),
            moment.finished ? finished_place_ : place(),
            answered_,
            setup_.tile_needs,
            quiz::trail_of(played_, setup_.queue.waiting() + 1, moment),
            "Type the word or a letter. If you do not know it, press Tab."};
}

std::string Controller::place() const {
    return (card_ ? "Word " : "New word ") + std::to_string(turn_);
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
                     {"/quit", "leave; each answer is saved as you give it"},
                 }},
    };
}

} // namespace lexicade::learn
