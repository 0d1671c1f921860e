#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/duel/screen.hpp"
#include "lexicade/games/cougars/hunt.hpp"

namespace lexicade::cougars::duel {

/// The duels against one opponent, as the first player fared in them.
struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    void add(const GameEvent& duel);
    int duels() const { return wins + losses + draws; }
    /// "2 wins, 1 loss, 0 draws"
    std::string text() const;
};

struct Setup {
    GameSpec spec;
    /// What "play again" starts.
    GameSpec next;
    const Character* opponent;
    Lexicon lexicon;
    /// A machine's secret, its meaning, and the seed of its guesses.
    Letters secret;
    std::function<std::string()> meaning;
    std::uint64_t opponent_seed;
    std::array<std::string, 2> names;
    Tally tally;
    bool assist = true;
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

private:
    Visible visible() const;
    bool has_machine() const { return setup_.opponent->plays_as.has_value(); }
    bool chooses_secret() const { return hunts_[0].secret().empty() || hunts_[1].secret().empty(); }
    Reply choose_secret(std::string_view line);
    Reply play_guess(std::string_view line);
    std::string tell_last_guess(int side) const;
    Mood mood_after_round() const;
    Reply end(std::optional<int> winner);
    GameEvent result(std::optional<int> winner) const;
    Page reveal_secrets() const;

    Setup setup_;
    /// Each side's search for the other's secret.
    std::array<Hunt, 2> hunts_;
    int mover_ = 0;
    Mood mood_ = Mood::greeting;
    bool over_ = false;
};

} // namespace lexicade::cougars::duel
