#pragma once

#include "lexicade/arcade/games.hpp"
#include "lexicade/arcade/stopwatch.hpp"
#include "lexicade/core/view.hpp"

namespace lexicade {

/// One game from its record screen to its last "Play again?": the clock, the name and the saving.
class Play {
public:
    Play(Game game, Sitting& sitting, Now now);

    /// Starts without waiting for Enter, and tells the record in passing.
    void skip_introduction(Now now);
    void submit(std::string_view line, Now now);
    /// One step out: from play to its result, and from there to Screen::farewell.
    void leave(Now now);
    void set_paused(bool paused, Now now);

    Screen screen() const { return screen_; }
    const Page& help() const { return game_.help; }
    const Stopwatch& stopwatch() const { return stopwatch_; }
    View view(Now now) const;

private:
    void open(Now now);
    void start(Now now);
    void apply(Reply reply, Now now);
    void record(const Reply& reply, Date today);
    void conclude(const Tally& tally, Now now);
    void ask_name(std::size_t rank);
    void take_name(std::string_view line);
    void save(const std::string& name);
    void show_result(Page standing, bool is_record);
    void answer_play_again(std::string_view line, Now now);
    Text record_text() const;

    Game game_;
    Sitting& sitting_;
    Screen screen_ = Screen::record;
    Page page_;
    Stopwatch stopwatch_;
    Milliseconds time_before_game_{0};
    bool run_ended_ = false;
    std::optional<Score> record_;
    std::optional<Summary> summary_;
    Score score_{};
};

} // namespace lexicade
