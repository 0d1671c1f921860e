#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/preview/screen.hpp"

#include <functional>

namespace lexicade::preview {

/// Shows how a file is read, and reads it again at each change.
class Controller final : public lexicade::Controller {
public:
    /// Both functions throw std::runtime_error with words for the player.
    struct Setup {
        ReadOptions options;
        WordList list;
        bool reversed;
        std::function<WordList(const ReadOptions&)> read;
        std::function<Reply(const ReadOptions&, const WordList&)> accept;
    };

    explicit Controller(Setup setup) : setup_(std::move(setup)) {}

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds /*time*/) override { return {}; }
    Board board(const Moment& /*moment*/) const override {
        return board_of(setup_.list, setup_.reversed);
    }
    Panel draw(const Canvas& canvas, const Moment& /*moment*/) const override {
        return panel_of(setup_.list, setup_.reversed, canvas);
    }

private:
    Reply change(char key);
    ReadOptions reading_to_keep() const;

    Setup setup_;
};

} // namespace lexicade::preview
