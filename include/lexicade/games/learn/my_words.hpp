#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/study/progress.hpp"

namespace lexicade::learn {

/// Pages through the cards of the words being learnt.
class MyWords final : public lexicade::Controller {
public:
    /// There is at least one card.
    MyWords(GameSpec spec, std::vector<Card> cards, Date day, bool shows_pronunciation)
        : spec_(std::move(spec)), cards_(std::move(cards)), day_(day),
          shows_pronunciation_(shows_pronunciation) {}

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds /*time*/) override { return {}; }
    Board board(const Moment& moment) const override;
    Panel draw(const Canvas& canvas, const Moment& moment) const override;

private:
    Reply take_out(Outcome outcome);

    GameSpec spec_;
    std::vector<Card> cards_;
    Date day_;
    bool shows_pronunciation_;
    std::size_t place_ = 0;
};

Page my_words_help_page();

} // namespace lexicade::learn
