#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/study/progress.hpp"

namespace lexicade::learn {

/// Pages through the player's cards, any of which can be marked as known or dropped.
class CardBrowser final : public lexicade::Controller {
public:
    struct Setup {
        GameSpec spec;
        Progress progress;
        /// At least one, and each has a card.
        std::vector<ListedWord> words;
        Date day;
        bool shows_pronunciation;
        /// Gives a card all that the catalogue has on its word.
        std::function<Entry(const Card&)> entry_of;
    };

    explicit CardBrowser(Setup setup);

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds /*time*/) override { return {}; }
    Board board(const Moment& moment) const override;
    Panel draw(const Canvas& canvas, const Moment& moment) const override;

private:
    const Card& card() const;
    bool is_in_capitals() const;
    Reply change(const std::vector<const Card*>& cards, Outcome outcome, std::string notice);

    Setup setup_;
    std::size_t place_ = 0;
    /// The next line says whether these are to go.
    std::vector<const Card*> to_drop_;
};

/// "Expert, due tomorrow"
std::string standing_of(const Card& card, Date day);

Page card_browser_help();

} // namespace lexicade::learn
