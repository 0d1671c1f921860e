#include "lexicade/arcade/play.hpp"

#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <utility>

namespace lexicade {
namespace {

const Banner& record_banner() {
    static const Banner banner{"New record!", Tone::festive};
    return banner;
}

Text standing_text(const Score& score, std::size_t rank) {
    if (rank == 0)
        return {describe(score) + ": a new record!", Tone::good};
    if (rank < table_size)
        return {describe(score) + ": number " + std::to_string(rank + 1) + " in the top ten!",
                Tone::good};
    return {describe(score) + '.', Tone::strong};
}

} // namespace

Play::Play(Game game, Sitting& sitting, Now now) : game_(std::move(game)), sitting_(sitting) {
    open(now);
}

void Play::skip_introduction(Now now) {
    sitting_.notices.push_back({game_.title + ". " + record_text().text});
    start(now);
}

void Play::submit(std::string_view line, Now now) {
    switch (screen_) {
    case Screen::record:
        return start(now);
    case Screen::playing:
        return apply(game_.controller->submit(line), now);
    case Screen::name:
        return take_name(line);
    default:
        return answer_play_again(line, now);
    }
}

void Play::leave(Now now) {
    if (screen_ == Screen::name)
        return take_name("");
    const bool started = screen_ != Screen::record;
    screen_ = Screen::farewell;
    page_.clear();
    summary_.reset();
    if (started)
        apply(game_.controller->leave(), now);
}

void Play::set_paused(bool paused, Now now) {
    if (paused || screen_ != Screen::playing)
        stopwatch_.stop(now.clock);
    else
        stopwatch_.start(now.clock);
}

View Play::view(Now now) const {
    View view{screen_, game_.record_first_game ? game_.first_title : game_.title, page_};
    if (screen_ != Screen::record)
        view.board = game_.controller->view();
    view.seconds = stopwatch_.seconds(now.clock);
    if (record_)
        view.marks_to_beat = record_->marks;
    if (screen_ == Screen::name)
        view.question = "Name";
    if (screen_ == Screen::result)
        view.question = "Play again? (y/n)";
    return view;
}

void Play::open(Now now) {
    if (game_.table)
        if (const auto top_ten = sitting_.ledger.top_ten(*game_.table); !top_ten.empty())
            record_ = top_ten.front();
    if (game_.introduction.empty())
        return start(now);
    page_ = game_.introduction;
    page_.insert(page_.begin() + 1, record_text());
    page_.emplace_back(Text{"Press Enter to start the clock.", Tone::advice});
}

void Play::start(Now now) {
    if (!game_.played_in_runs || std::exchange(run_ended_, false))
        stopwatch_ = {};
    time_before_game_ = stopwatch_.elapsed(now.clock);
    stopwatch_.start(now.clock);
    screen_ = Screen::playing;
    page_.clear();
    summary_.reset();
}

void Play::apply(Reply reply, Now now) {
    if (!reply.notice.text.empty())
        sitting_.notices.push_back(reply.notice);
    if (reply.summary || reply.tally)
        stopwatch_.stop(now.clock);
    record(reply, now.today);
    summary_ = std::move(reply.summary);
    if (reply.tally)
        conclude(*reply.tally, now);
    else if (summary_)
        show_result({}, false);
}

void Play::record(const Reply& reply, Date today) {
    if (reply.word)
        sitting_.ledger.remember(word_record(game_.source, *reply.word, today));
    if (!reply.game)
        return;
    if (game_.record_first_game)
        std::exchange(game_.record_first_game, nullptr)(*reply.game);
    else
        sitting_.ledger.remember(
            game_record({game_.source, reply.game->won, reply.game->count, today}));
}

void Play::conclude(const Tally& tally, Now now) {
    run_ended_ = true;
    const auto time = tally.includes_last_game ? stopwatch_.elapsed(now.clock) : time_before_game_;
    score_ = {tally.marks, time, {}, now.today};
    if (tally.marks == 0 && game_.played_in_runs)
        return show_result({}, false);
    if (tally.marks == 0 || !game_.table)
        return show_result({standing_text(score_, table_size)}, false);

    if (game_.asks_name && !sitting_.preferences.name) {
        const auto rank = rank_of(score_, sitting_.ledger.top_ten(*game_.table));
        if (rank < table_size)
            return ask_name(rank);
    }
    save(sitting_.current_name());
}

void Play::ask_name(std::size_t rank) {
    screen_ = Screen::name;
    page_ = {rank == 0 ? record_banner() : Banner{"Top ten!", Tone::good},
             standing_text(score_, rank),
             Text{"Type your name, or press Enter for " + sitting_.current_name() + '.'}};
}

void Play::take_name(std::string_view line) {
    const auto name = clean_text(line);
    if (name != to_name(name))
        sitting_.notices.push_back(
            {"A name has at most " + count_of(max_name_length, "character") + '.', Tone::advice});
    else
        save(name.empty() ? sitting_.current_name() : name);
}

void Play::save(const std::string& name) {
    score_.name = name;
    // Read afresh: others may have finished while the name was typed.
    auto top_ten = sitting_.ledger.top_ten(*game_.table);
    const bool saved = sitting_.ledger.add_score(*game_.table, score_);
    const auto rank = saved ? insert_score(score_, top_ten) : table_size;
    sitting_.use_name(name, score_.date);

    Page standing{standing_text(score_, rank)};
    if (rank < table_size)
        standing.emplace_back(top_ten_table(*game_.table, top_ten, rank));
    if (rank == 0)
        record_ = score_;
    show_result(std::move(standing), rank == 0);
}

void Play::show_result(Page standing, bool is_record) {
    page_ = std::move(standing);
    if (game_.played_in_runs && !page_.empty()) {
        auto& text = std::get<Text>(page_.front()).text;
        text = "Your run earned " + text;
    }
    if (!summary_) {
        if (is_record)
            page_.insert(page_.begin(), record_banner());
        return;
    }
    // A run is told after the game that ended it; a single game's marks come first.
    const bool marks_first = !game_.played_in_runs;
    page_.insert(page_.begin() + (marks_first ? 1 : 0), summary_->details.begin(),
                 summary_->details.end());
    page_.insert(page_.begin(), is_record && marks_first ? record_banner() : summary_->headline);
    screen_ = Screen::result;
}

void Play::answer_play_again(std::string_view line, Now now) {
    const auto answer = to_lower(line);
    if (answer == "n" || answer == "no")
        return leave(now);
    if (answer != "y" && answer != "yes")
        return sitting_.notices.push_back({"Type y to play again, or n to stop.", Tone::advice});
    try {
        if (game_.reopen)
            game_ = game_.reopen(now.today);
        else
            game_.controller->play_again();
        start(now);
    } catch (const NothingDue& nothing) {
        sitting_.notices.push_back({nothing.what(), Tone::advice});
        leave(now);
    }
}

Text Play::record_text() const {
    if (!game_.table)
        return {"This is practice: it sets no record.", Tone::strong};
    if (!record_)
        return {"No record yet.", Tone::strong};
    return {"Record: " + record_->name + ", " + describe(*record_) + '.', Tone::strong};
}

} // namespace lexicade
