#pragma once

#include "lexicade/games/cougars/lexicon.hpp"

namespace lexicade::cougars {

/// A guess, and what the coach made of it.
struct Step {
    Turn turn;
    int words_before;
    int words_after;
    Letters advised;
    /// Whether it was one of the words that still fitted.
    bool could_win;
    /// The words that it would leave, on average over those that fitted; and the same of `advised`.
    double average_left;
    double average_left_by_advised;
};

/// Follows a game and knows the best next guess, but never the secret, which must be one of the
/// lexicon's secrets.
class Coach {
public:
    explicit Coach(Lexicon lexicon);

    void follow(const Turn& turn);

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

/// The solver's next guess, when the secret may be any real word: one of the likeliest words that
/// fit, or one of the `probes`, which are the lexicon's secrets or its familiar words.
Letters advice_after(const std::vector<Turn>& turns, const Lexicon& lexicon,
                     std::vector<Letters> probes);

/// A sentence or two. A guess is judged by the words that it would leave on
/// average, which is skill. How the words that it did leave differ from that is luck.
std::string remark_on(const Coach& coach, const Step& step);

/// "Skill: 3 strong guesses in 5. Luck was with you."
std::string verdict_on(const Coach& coach);

} // namespace lexicade::cougars
