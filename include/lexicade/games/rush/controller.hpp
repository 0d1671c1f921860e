#pragma once

#include "lexicade/games/rush/ending.hpp"
#include "lexicade/quiz/round.hpp"
#include "lexicade/quiz/word_board.hpp"

namespace lexicade::rush {

/// Each level's words, in the order in which they are dealt.
using Deal = std::array<std::vector<Entry>, level_count>;

/// Longer words take too long to type, and would shrink the tiles for the whole game.
constexpr int most_letters = 12;

class Controller final : public lexicade::Controller {
public:
    Controller(GameSpec spec, Deal deal, Random random, quiz::Dictionary dictionary);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(const Moment& moment) const override;
    Panel draw(const Canvas& canvas, const Moment& moment) const override;
    std::string as_shown(const std::string& typed) const override {
        return round_->as_shown(typed);
    }
    std::optional<Milliseconds> time_limit() const override { return race_.end; }
    /// Deals a new word, since the hidden one could have been looked up.
    Reply resume(Milliseconds time) override;

    /// Ends the game before it begins, with the result of the day's try.
    GameOver end_as(Date daily, const std::optional<Tally>& result);

private:
    quiz::AskedWord asked(const Moment& moment) const;
    std::chrono::seconds time_left(Milliseconds time) const;
    Text reward(const Text& remark, Milliseconds time);
    Text charge_for_skip();
    void note_turn(Reply& reply, Milliseconds time);
    bool deal_word();
    Reply end(Reply reply, Milliseconds time);
    GameOver game_over(const Tally& tally, bool ran_out) const;
    std::vector<FollowUp> next_games() const;

    GameSpec spec_;
    Deal deal_;
    Random random_;
    quiz::Dictionary dictionary_;
    Race race_;
    std::array<std::size_t, level_count> dealt_{};
    std::optional<quiz::Round> round_;
    std::vector<WordEvent> played_;
    /// Without the words that were skipped at once.
    std::vector<WordEvent> tried_;
    std::vector<Lap> laps_;
    Milliseconds word_began_{0};
    /// The time that fills the gauge. It starts with room to spare, so that gains can be seen.
    Milliseconds fullest_ = starting_time * 3 / 2;
    bool over_ = false;
};

Page help_page();

} // namespace lexicade::rush
