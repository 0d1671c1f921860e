#pragma once

#include "lexicade/games/cougars/lexicon.hpp"

namespace lexicade::cougars {

/// A guess, and what the coach made of it.
struct Step {
    Turn turn;
    std::string spelling;
    int words_before;
    int words_after;
    Letters advised;
    /// Whether it was one of the words that still fitted.
    bool could_win;
    /// The words that it would leave, on average over those that fitted; and the same of `advised`.
    double average_left;
    double average_left_by_advised;
};

/// Follows a game and knows the best next guess, but never the secret.
class Coach {
public:
    explicit Coach(Lexicon lexicon);

    void follow(const Turn& turn, std::string spelling);

    const Letters& advice();
    std::string hint();

    const Lexicon& lexicon() const { return lexicon_; }
    const std::vector<Step>& steps() const { return steps_; }

private:
    const std::vector<Letters>& candidates() const {
        return steps_.empty() ? lexicon_.secrets : narrowed_;
    }

    Lexicon lexicon_;
    std::vector<Letters> guesses_;
    std::vector<Letters> narrowed_;
    std::vector<Step> steps_;
    std::optional<Letters> advice_;
};

} // namespace lexicade::cougars
