#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/coach.hpp"
#include "lexicade/games/cougars/daily_result.hpp"
#include "lexicade/games/cougars/hunt.hpp"
#include "lexicade/games/cougars/options.hpp"
#include "lexicade/games/cougars/screen.hpp"

namespace lexicade::cougars {

struct Setup {
    GameSpec spec;
    Lexicon lexicon;
    Letters secret;
    /// Empty if the secret has none. A function, so that it is looked up only when needed.
    std::function<std::string()> meaning;
    /// The words that strict play takes, besides the secrets. A function for the same reason.
    std::function<std::vector<Letters>()> real_words = [] { return std::vector<Letters>(); };
    /// For a daily game.
    DailyResults other_days;
    /// The day's word was finished before this game was opened.
    bool is_revisited = false;
    bool assist = true;
    bool shares_emoji = false;
};

class Controller final : public lexicade::Controller {
public:
    explicit Controller(Setup setup);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(const Moment& moment) const override { return board_of(visible(), moment.time); }
    Panel draw(const Canvas& canvas, const Moment& moment) const override {
        return panel_of(visible(), canvas, moment);
    }
    std::string doubt_about(const std::string& line) const override;

    /// Ends the game with a result whose moves are not known, as release 1.0 stored it.
    GameOver end_as(const GameEvent& result);

    Visible visible() const;

private:
    enum class State { guessing, won, lost };

    Reply play(std::string_view line, Milliseconds time);
    std::optional<std::string> objection_to(std::string_view line) const;
    bool is_word(const Letters& guess) const;
    bool looks_like_typo(const Letters& guess) const;
    Reply play_guess(std::string_view line, Milliseconds time);
    Reply win(Milliseconds time);
    Reply lose();
    GameOver game_over(int guesses, int marks) const;
    void add_marks(GameOver& over, int marks) const;
    void add_daily_result(GameOver& over, int guesses) const;
    Reply give_clue();
    std::string help_used() const;
    GameEvent result() const;
    bool is_first_try() const;
    int guesses_made() const { return hunt_.guesses_made(); }

    Setup setup_;
    Options options_;
    Hunt hunt_;
    Coach coach_;
    State state_ = State::guessing;
    bool hinted_ = false;
    /// Empty until it is asked for.
    std::string clue_;
    Run run_;
};

} // namespace lexicade::cougars
