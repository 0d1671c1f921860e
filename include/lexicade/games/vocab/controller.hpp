#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/vocab/screen.hpp"
#include "lexicade/quiz/round.hpp"

namespace lexicade::vocab {

constexpr int deal_size = 20;
constexpr int miss_limit = 5;

/// A game or a test.
class Controller final : public lexicade::Controller {
public:
    /// The deal has at least one word. `random` picks the letters that are shown.
    Controller(GameSpec spec, const std::vector<Entry>& deal, Random random,
               quiz::Dictionary dictionary, std::optional<FinalMarks> record = std::nullopt);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(const Moment& moment) const override { return board_of(visible(moment), moment); }
    Panel draw(const Canvas& canvas, const Moment& moment) const override {
        return panel_of(visible(moment), canvas, moment);
    }
    std::string as_shown(const std::string& typed) const override {
        return deal_[place_].as_shown(typed);
    }

    Visible visible(const Moment& moment = {}) const;

private:
    int count(Outcome outcome) const;
    Text comment_on(const quiz::Attempt& attempt) const;
    void keep_pace(Milliseconds time);
    Reply end(Reply reply, Milliseconds time);

    GameSpec spec_;
    quiz::Dictionary dictionary_;
    std::optional<FinalMarks> record_;
    std::optional<Pace> pace_;
    layout::TileNeeds tile_needs_;
    std::vector<quiz::Round> deal_;
    std::size_t place_ = 0;
    std::vector<WordEvent> played_;
    /// The last line that was typed for each word played.
    std::vector<std::string> typed_;
    /// What the clock showed as each of them ended.
    std::vector<Milliseconds> ended_at_;
    std::uint64_t next_seed_;
    bool over_ = false;
};

} // namespace lexicade::vocab
