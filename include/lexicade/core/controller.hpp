#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/page.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

struct PlayedGame {
    bool won;
    /// What the game is measured by: its marks, or the guesses it took.
    int count;
    /// How it went, in lines that give nothing away.
    std::vector<std::string> trace;
};

/// Marks that are final, and may enter a score table.
struct Tally {
    int marks;
    /// False if a run of wins was ended by a game that is no part of it.
    bool includes_last_game;
};

struct Summary {
    Banner headline;
    Page details;
};

/// What has just happened.
struct Reply {
    Text notice;
    std::optional<PlayedWord> word;
    std::optional<PlayedGame> game;
    std::optional<Tally> tally;
    /// The final screen. After it, a controller takes only play_again and leave.
    std::optional<Summary> summary;
};

/// The rules of a game. It never sees a key, a window, a file or a clock.
class Controller {
public:
    virtual ~Controller() = default;

    /// Takes a trimmed line.
    virtual Reply submit(std::string_view line) = 0;
    virtual Reply leave() = 0;
    virtual void play_again() = 0;
    virtual Board view() const = 0;
};

/// The reply to an entry that costs nothing.
inline Reply refusal(std::string reason) {
    return {{std::move(reason), Tone::advice}};
}

} // namespace lexicade
