#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/coach.hpp"
#include "lexicade/games/cougars/screen.hpp"

namespace lexicade::cougars {

struct Setup {
    GameSpec spec;
    Lexicon lexicon;
    Letters secret;
    /// Empty if the secret has none. A function, so that it is looked up only when needed.
    std::function<std::string()> meaning;
    /// Set for strict play, which takes only these and the secrets as guesses.
    std::optional<std::vector<Letters>> real_words;
    /// Whether each move goes into the history, as a daily game's do.
    bool keeps_moves = false;
    /// The daily words that were won in a row up to the day before this one.
    int streak = 0;
};

class Controller final : public lexicade::Controller {
public:
    explicit Controller(Setup setup);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(Milliseconds time) const override { return board_of(visible(), time); }

    /// Ends the game with a result whose moves are not known, as release 1.0 stored it.
    GameOver end_as(const GameEvent& result);

    Visible visible() const;

private:
    enum class State { guessing, won, lost };

    Reply play(std::string_view line, Milliseconds time);
    std::optional<std::string> objection_to(const Letters& guess) const;
    Reply play_guess(std::string_view line, Milliseconds time);
    Reply win(Milliseconds time);
    Reply lose();
    GameOver game_over(int guesses, std::string verdict) const;
    std::vector<std::string> lines_to_share(int guesses) const;
    GameEvent result() const;
    bool is_first_try() const;
    int guesses_made() const;

    Setup setup_;
    Notes notes_;
    Coach coach_;
    State state_ = State::guessing;
    bool hinted_ = false;
    Run run_;
};

} // namespace lexicade::cougars
