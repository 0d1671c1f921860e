#pragma once

#include "lexicade/core/answer.hpp"
#include "lexicade/games/vocab/word_panel.hpp"

namespace lexicade::vocab {

/// A test: each word is asked once, with no letters shown, and only the whole answer will do.
class TestController final : public lexicade::Controller {
public:
    /// The deal has at least one word.
    TestController(GameSpec spec, std::vector<Entry> deal, std::uint64_t next_seed)
        : spec_(std::move(spec)), deal_(std::move(deal)), tile_needs_(tile_needs_of(deal_)),
          next_seed_(next_seed) {}

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(Milliseconds time) const override;

private:
    int marks() const;
    void end(Reply& reply, Milliseconds time);

    GameSpec spec_;
    std::vector<Entry> deal_;
    layout::TileNeeds tile_needs_;
    std::uint64_t next_seed_;
    std::vector<WordEvent> played_;
    /// What was typed for each word played; empty for a flip.
    std::vector<std::string> typed_;
    bool over_ = false;
};

Page test_help_page();

} // namespace lexicade::vocab
