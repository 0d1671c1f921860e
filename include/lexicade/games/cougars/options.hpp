#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/core/time.hpp"
#include "lexicade/games/cougars/solver/result.hpp"

namespace lexicade::cougars {

constexpr const char* strict_option = "strict";
/// Asks for the daily word of whichever day the game is opened on.
constexpr const char* todays_word_option = "today";

/// What the wins in a row before this game add up to.
struct Run {
    int wins = 0;
    int marks = 0;
    Milliseconds time{0};
};

/// What a spec's options say to this game.
struct Options {
    int length = default_length;
    bool strict = false;
    /// The day whose word is the secret.
    std::optional<Date> daily;
    /// Otherwise the seed shuffles the secrets, and this many have been dealt from them before.
    int dealt = 0;
    Run run;
};

Options options_of(const GameSpec& spec);
GameSpec with_options(GameSpec spec, const Options& options);

/// The game that comes after this one, with the next secret and no run.
GameSpec next_game(const GameSpec& spec);

} // namespace lexicade::cougars
