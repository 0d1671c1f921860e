#include "lexicade/arcade/play.hpp"

#include "lexicade/arcade/menu.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/speech.hpp"

#include <algorithm>
#include <utility>

namespace lexicade {

Play::Play(const GameSpec& spec, Context& context, News& news, Now now)
    : context_(context), news_(news) {
    open(open_game(context, spec, now), now);
}

void Play::skip_introduction(Now now) {
    if (screen_ != Screen::introduction)
        return;
    news_.notices.push_back({game_.title + ". " + record_text().text});
    for (const auto& note : game_.introduction->notes)
        news_.notices.push_back(note);
    begin(now);
}

void Play::submit(std::string_view line, Now now) {
    if (screen_ == Screen::introduction)
        return begin(now);
    if (screen_ == Screen::name)
        return take_name(line, now);
    if (screen_ == Screen::result)
        return answer_question(line, now);
    catch_up_with_other_windows(now);
    if (screen_ != Screen::playing)
        return;
    const auto time = stopwatch_.elapsed(now.clock);
    auto reply = game_.controller->submit(line, time);
    if (const auto& key = game_.save_key; key && reply.is_move) {
        game_.moves.push_back({key->list, key->day, std::string(line), time, key->rules});
        reply.events.insert(reply.events.begin(), game_.moves.back());
    }
    apply(std::move(reply), now);
}

void Play::leave(Now now) {
    if (screen_ == Screen::name)
        return take_name("", now);
    const bool started = screen_ != Screen::introduction;
    screen_ = Screen::farewell;
    over_.reset();
    standing_.reset();
    if (started)
        apply(game_.controller->leave(stopwatch_.elapsed(now.clock)), now);
}

std::optional<Milliseconds> Play::time_left(Now now) const {
    const auto limit = stopwatch_.running() ? game_.controller->time_limit() : std::nullopt;
    if (!limit)
        return std::nullopt;
    return std::max(*limit - stopwatch_.elapsed(now.clock), Milliseconds(0));
}

void Play::end_at_time_limit(Now now) {
    apply(game_.controller->leave(*game_.controller->time_limit()), now);
}

void Play::set_paused(bool paused, Now now) {
    if (paused || screen_ != Screen::playing || !game_.has_clock)
        stopwatch_.stop(now.clock);
    else
        stopwatch_.start(now.clock);
}

void Play::resume(Now now) {
    apply(game_.controller->resume(stopwatch_.elapsed(now.clock)), now);
}

std::optional<Utterance> Play::speech(Now now) {
    const auto advise = [&](std::string advice) {
        news_.notices.push_back({std::move(advice), Tone::advice});
    };
    const auto word = view(now).board->word_to_say;
    if (!context_.settings.has_voice || !word) {
        advise(context_.settings.has_voice
                   ? "There is no word to say yet."
                   : std::string("To hear words, ") + advice_on_voices + '.');
        return std::nullopt;
    }
    auto [known, is_first] = languages_.try_emplace(word->list);
    auto& language = known->second;
    if (is_first)
        language =
            language_of(context_.catalogue,
                        read_progress(context_.store, Words::skipped).settings(), word->list);
    if (is_first && language.empty())
        advise("The voice is English. Set another on the list's page, or with --language.");
    return utterance_of(context_.catalogue, *word, language);
}

View Play::view(Now now) const {
    View view{screen_, game_.title, page_};
    if (screen_ != Screen::introduction)
        view.board = game_.controller->board({stopwatch_.elapsed(now.clock)});
    view.seconds = whole_seconds(stopwatch_.elapsed(now.clock));
    if (record_)
        view.marks_to_beat = record_->marks;
    if (screen_ == Screen::playing)
        view.question = view.board->question;
    if (screen_ == Screen::name)
        view.question = "Name";
    if (screen_ == Screen::result) {
        view.question = over_->question;
        for (const auto& follow_up : over_->follow_ups)
            view.answers.push_back(follow_up.hint);
        view.share = join(over_->share, "\n");
        if (!view.answers.empty())
            view.answers.push_back({"n", "stop"});
    }
    return view;
}

void Play::open(Game game, Now now) {
    if (!game.controller) {
        // The game before, if there was one, may still have a run to save.
        if (game_.controller)
            leave(now);
        screen_ = Screen::farewell;
        return apply(std::move(game.opening), now);
    }
    game_ = std::move(game);
    over_.reset();
    standing_.reset();
    record_ = game_.table ? context_.store.record(*game_.table) : std::nullopt;
    stopwatch_ = Stopwatch(game_.moves.empty() ? game_.time_so_far : game_.moves.back().time);
    screen_ = Screen::introduction;
    if (game_.introduction)
        page_ = introduction_page();
    else
        start(now);
    replay_moves();
    apply(std::move(game_.opening), now);
}

/// Leaves the introduction, which another window may have left first.
void Play::begin(Now now) {
    if (const auto& tried = game_.one_try) {
        if (saved_try(context_.store.history(), tried->game, tried->daily))
            return open(open_game(context_, game_.spec, now), now);
        context_.store.remember({*tried}, now);
    }
    start(now);
}

void Play::start(Now now) {
    screen_ = Screen::playing;
    set_paused(false, now);
    page_.clear();
}

/// What the moves did is in the history already, so only the end that they led to is kept.
void Play::replay_moves() {
    for (const auto& move : game_.moves)
        if (!game_.opening.over)
            game_.opening.over = game_.controller->submit(move.line, move.time).over;
}

/// A game that can be resumed has one real try, however many windows show it.
void Play::catch_up_with_other_windows(Now now) {
    auto spec = game_.spec;
    if (!game_.save_key || spec.practice)
        return;
    const auto saved =
        saved_game(context_.store.history(), game_.save_key->list, game_.save_key->day);
    if (!saved.result && saved.moves.size() <= game_.moves.size())
        return;
    spec.practice = saved.result.has_value();
    auto game = open_game(context_, spec, now);
    std::vector<std::string> lines;
    for (auto index = game_.moves.size(); index < saved.moves.size(); ++index)
        lines.push_back(to_upper(saved.moves[index].line));
    game.opening.notice.tone = Tone::advice;
    game.opening.notice.text = "From another window: " + join(lines, ", ") + '.';
    if (saved.result) {
        game.moves = game_.moves;
        game.opening.notice.text = "This game was finished in another window, so this is practice.";
    }
    open(std::move(game), now);
}

void Play::apply(Reply reply, Now now) {
    if (!reply.notice.text.empty())
        news_.notices.push_back(reply.notice);
    news_.narration = std::move(reply.narration);
    news_.effect = std::move(reply.effect);
    news_.finished = std::move(reply.finished);
    dictates_ = dictates_ || reply.dictates;
    context_.store.remember(reply.events, now);
    if (reply.class_result)
        context_.store.add_class_result(game_.spec.list.name,
                                        {context_.pupil_name(), *reply.class_result, now.today});

    if (reply.next)
        return open(open_game(context_, *reply.next, now), now);
    if (reply.over) {
        stopwatch_.stop(now.clock);
        screen_ = Screen::result;
        over_ = std::move(reply.over);
        if (!over_->share.empty())
            share_ = over_->share;
    }
    if (reply.final_marks)
        rank(*reply.final_marks, now);
    if (screen_ == Screen::result)
        page_ = final_page(*over_, standing_);
    offer_next_day(now.today);
}

bool Play::offer_next_day(Date today) {
    if (screen_ != Screen::result || !over_->next_day || today < over_->next_day->from)
        return false;
    const auto next = *std::exchange(over_->next_day, std::nullopt);
    std::ranges::replace(page_, Block(next.waiting), Block(next.arrived));
    over_->follow_ups.front() = next.game;
    return true;
}

void Play::rank(const FinalMarks& marks, Now now) {
    if (marks.of_a_run && marks.marks == 0)
        return;
    standing_ = {{marks.marks, marks.time, {}, now.today}, marks.of_a_run};
    if (!game_.table || (marks.marks == 0 && !record_))
        return;
    if (marks.marks == 0)
        return compare_with(context_.store.top_ten(*game_.table), offered_name());
    if (over_ && !marks.of_a_run && !context_.settings.name &&
        context_.store.can_save_to(*game_.table)) {
        const auto top_ten = context_.store.top_ten(*game_.table);
        standing_->rank = rank_of(standing_->score, top_ten);
        if (!top_ten.empty())
            standing_->record = top_ten.front();
        if (standing_->rank < table_size) {
            screen_ = Screen::name;
            page_ = name_page(*standing_, *over_, offered_name());
            return;
        }
    }
    save_score(offered_name(), now);
}

void Play::take_name(std::string_view line, Now now) {
    const auto name = clean_text(line);
    if (name.starts_with('/'))
        return news_.notices.push_back({"A name cannot start with a slash.", Tone::advice});
    if (name != to_name(name))
        return news_.notices.push_back(
            {"A name has at most " + count_of(max_name_length, "character") + '.', Tone::advice});
    save_score(name.empty() ? offered_name() : name, now);
    screen_ = Screen::result;
    page_ = final_page(*over_, standing_);
}

void Play::save_score(const std::string& name, Now now) {
    auto& store = context_.store;
    auto& standing = *standing_;
    standing.score.name = name;
    // Read afresh: others may have finished while the name was typed.
    auto top_ten = store.top_ten(*game_.table);
    compare_with(top_ten, name);
    const bool saved = store.add_score(*game_.table, standing.score);
    standing.rank = saved ? insert_score(standing.score, top_ten) : table_size;
    if (standing.rank < table_size)
        standing.top_ten = top_ten_table(table_title(context_, store.history(), *game_.table),
                                         top_ten, standing.rank);
    if (name != store.last_name())
        store.remember({NameEvent{name}}, now);
}

/// Notes what the score is up against, before it is saved.
void Play::compare_with(const std::vector<Score>& top_ten, const std::string& name) {
    auto& store = context_.store;
    auto& standing = *standing_;
    if (top_ten.empty())
        return;
    standing.record = top_ten.front();
    if (standing.of_a_run || rank_of(standing.score, top_ten) < table_size)
        return;
    standing.top_ten = top_ten_table(table_title(context_, store.history(), *game_.table), top_ten);
    if (const auto own = store.top_ten(*game_.table, name); !own.empty())
        standing.own_best = own.front();
}

void Play::answer_question(std::string_view line, Now now) {
    auto answer = to_lower(line);
    if (answer == over_->reopened_by) {
        over_.reset();
        start(now);
        return submit(answer, now);
    }
    if (answer == "yes" || answer == "no")
        answer.resize(1);
    if (answer == "n" || over_->follow_ups.empty())
        return leave(now);
    std::string advice = "Type ";
    for (const auto& follow_up : over_->follow_ups) {
        if (answer == follow_up.hint.key) {
            auto game = open_game(context_, follow_up.spec, now);
            game.introduction.reset();
            return open(std::move(game), now);
        }
        advice += follow_up.hint.key + " to " + follow_up.hint.action + ", ";
    }
    news_.notices.push_back({advice + "or n to stop.", Tone::advice});
}

std::string Play::offered_name() const {
    if (context_.settings.name)
        return *context_.settings.name;
    const auto last_name = context_.store.last_name();
    return last_name.empty() ? to_name(context_.login_name()) : last_name;
}

Text Play::record_text() const {
    if (!game_.table)
        return {game_.spec.practice ? "This is practice: it sets no record." : "You have one try.",
                Tone::strong};
    if (!record_)
        return {"No record yet.", Tone::strong};
    return {"Record: " + record_->name + ", " + describe(*record_) + '.', Tone::strong};
}

Page Play::introduction_page() const {
    Page page{Banner{game_.introduction->name}, record_text()};
    page += game_.introduction->about;
    page.insert(page.end(), game_.introduction->notes.begin(), game_.introduction->notes.end());
    return page += {Text{"Press Enter to start the clock.", Tone::advice}};
}

} // namespace lexicade
