#pragma once

#include "lexicade/games/vocab/screen.hpp"

namespace lexicade::vocab {

constexpr int deal_size = 20;
constexpr int miss_limit = 5;

class Controller final : public lexicade::Controller {
public:
    /// The deal has at least one word. `random` picks the letters that are shown.
    Controller(GameSpec spec, const std::vector<Entry>& deal, Random random, Dictionary dictionary,
               std::optional<FinalMarks> record = std::nullopt);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(Milliseconds time) const override { return board_of(visible(), time); }

    Visible visible() const;

private:
    std::size_t place() const;
    int count(Outcome outcome) const;
    int wins_in_a_row() const;
    bool over() const;
    Reply finish_word(Outcome outcome, Milliseconds time, const Text& remark = {});
    Text comment_on(Outcome outcome, const Text& remark) const;
    GameOver game_over() const;

    GameSpec spec_;
    Dictionary dictionary_;
    std::optional<FinalMarks> record_;
    std::optional<Pace> pace_;
    layout::TileNeeds tile_needs_;
    std::vector<Puzzle> deal_;
    std::vector<WordEvent> played_;
    std::uint64_t next_seed_;
};

} // namespace lexicade::vocab
