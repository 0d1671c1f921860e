#pragma once

#include "lexicade/games/cougars/notes.hpp"
#include "lexicade/games/cougars/solver/deductions.hpp"

#include <optional>

namespace lexicade::cougars {

struct ScoredGuess {
    /// As it was typed.
    std::string word;
    Turn turn;
    /// How many secrets still fit, if the player is told.
    std::optional<int> words_left;

    bool wins() const;
};

/// What is known or believed of a letter. A proof overrules a note.
enum class Status { open, placed, in, out, noted_in, noted_out };

/// What a player would keep on paper, with nothing that they may not see.
struct Sheet {
    int length = default_length;
    /// The letters that a secret may have, sorted.
    Letters alphabet;
    std::vector<ScoredGuess> guesses;
    /// None if the player has turned the assist off.
    std::optional<Proof> proof;
    Notes notes;

    /// Given a place, the letter is `placed` only if that is its own.
    Status status_of(char32_t letter, std::optional<int> place = std::nullopt) const;
    std::vector<Turn> turns() const;
    bool is_solved() const { return !guesses.empty() && guesses.back().wins(); }
};

/// For when the game is over: every letter is marked as the secret has it.
Sheet with_secret_known(Sheet sheet, const Letters& secret);

} // namespace lexicade::cougars
