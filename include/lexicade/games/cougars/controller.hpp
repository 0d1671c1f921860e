#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/coach.hpp"
#include "lexicade/games/cougars/notes.hpp"

namespace lexicade::cougars {

struct Setup {
    Lexicon lexicon;
    /// Gives a place among the lexicon's secrets.
    std::function<std::size_t()> draw_secret;
    /// For a secret that has no clue of its own. Empty if the word is unknown.
    std::function<std::string(const std::string&)> meaning_of;
    /// Set for strict play, which takes only these and the secrets as guesses.
    std::optional<std::vector<Letters>> real_words;
};

class Controller final : public lexicade::Controller {
public:
    explicit Controller(Setup setup);

    Reply submit(std::string_view line) override;
    Reply leave() override;
    void play_again() override;
    Board view() const override;

private:
    enum class State { guessing, won, lost };

    struct Run {
        int wins = 0;
        int marks = 0;
    };

    std::optional<std::string> objection_to(const Letters& guess) const;
    Reply play_guess(std::string_view line);
    Reply win();
    Reply lose();
    Reply end_game(Banner headline, std::string verdict);
    PlayedGame played_game() const;
    int guesses_made() const;

    Notes notes_;
    Coach coach_;
    std::function<std::size_t()> draw_secret_;
    std::function<std::string(const std::string&)> meaning_of_;
    std::optional<std::vector<Letters>> real_words_;
    Letters secret_;
    State state_ = State::guessing;
    bool hinted_ = false;
    Run run_;
};

Page help_page();

} // namespace lexicade::cougars
