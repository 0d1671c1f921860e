#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/sheet.hpp"

namespace lexicade::cougars {

constexpr const char* assist_setting = "assist";

/// One side's search for a secret: the rules that a game alone and a duel have in common.
class Hunt {
public:
    /// `secrets` are all that the secret might be, and give the alphabet.
    Hunt(Letters secret, const std::vector<Letters>& secrets, bool assist);

    /// For a secret that was not yet chosen.
    void hide(Letters secret) { secret_ = std::move(secret); }

    /// Why the line is no guess, and so costs nothing.
    std::optional<std::string> objection_to(std::string_view line) const;
    /// For a line to which there is no objection.
    const ScoredGuess& guess(std::string_view line);
    Reply note(std::string_view line);
    /// Gives away the first letter.
    void reveal_initial();
    Reply toggle_assist();

    const Sheet& sheet() const { return sheet_; }
    const Letters& secret() const { return secret_; }
    int guesses_made() const;

private:
    void prove();

    Letters secret_;
    Sheet sheet_;
    bool initial_revealed_ = false;
};

} // namespace lexicade::cougars
