#pragma once

#include "lexicade/arcade/final_page.hpp"
#include "lexicade/arcade/stopwatch.hpp"
#include "lexicade/core/speech.hpp"
#include "lexicade/core/view.hpp"
#include "lexicade/games/game.hpp"

#include <utility>

namespace lexicade {

/// What a front end is to pass on after the last line or key.
struct News {
    std::vector<Text> notices;
    std::string narration;
    Effect effect;
    std::optional<FinishedWord> finished;
};

/// A game from its introduction to the last "Play again?": the clock, the name and the saving.
class Play {
public:
    Play(const GameSpec& spec, Context& context, News& news, Now now);

    /// Starts without waiting for Enter, and tells the record in passing.
    void skip_introduction(Now now);
    void submit(std::string_view line, Now now);
    /// One step out: from play to its result, and from there to Screen::farewell.
    void leave(Now now);
    /// None unless the game has a time limit and its clock is running.
    std::optional<Milliseconds> time_left(Now now) const;
    void end_at_time_limit(Now now);
    void set_paused(bool paused, Now now);
    /// Tells the game that its board was hidden, and is in view again.
    void resume(Now now);
    /// Returns whether the date has changed what a final screen offers.
    bool offer_next_day(Date today);

    /// Whether a word is waiting to be dictated. It is so only once for each.
    bool take_dictation() { return std::exchange(dictates_, false); }
    /// The board's word, for the voice. If there is none of either, a notice says so.
    std::optional<Utterance> speech(Now now);

    Screen screen() const { return screen_; }
    const Game& game() const { return game_; }
    const Stopwatch& stopwatch() const { return stopwatch_; }
    View view(Now now) const;

    /// On Screen::farewell, the marks that leaving made final, if there were any.
    const std::optional<Standing>& standing() const { return standing_; }
    /// The lines to share of the last game that had any.
    const std::vector<std::string>& share() const { return share_; }

private:
    void open(Game game, Now now);
    void begin(Now now);
    void start(Now now);
    void replay_moves();
    void catch_up_with_other_windows(Now now);
    void apply(Reply reply, Now now);
    void rank(const FinalMarks& marks, Now now);
    void take_name(std::string_view line, Now now);
    void save_score(const std::string& name, Now now);
    void compare_with(const std::vector<Score>& top_ten, const std::string& name);
    void answer_question(std::string_view line, Now now);
    std::string offered_name() const;
    Text record_text() const;
    Page introduction_page() const;

    Context& context_;
    News& news_;
    Game game_;
    Screen screen_ = Screen::introduction;
    Page page_;
    Stopwatch stopwatch_;
    std::optional<Score> record_;
    std::optional<GameOver> over_;
    std::optional<Standing> standing_;
    std::vector<std::string> share_;
    bool dictates_ = false;
    /// The voice for each list that has been spoken.
    std::map<ListId, std::string> languages_;
};

} // namespace lexicade
