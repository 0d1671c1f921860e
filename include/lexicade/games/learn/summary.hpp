#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/study/progress.hpp"

// What a lesson came to.
namespace lexicade::learn {

struct LessonResults {
    int right_answers = 0;
    int times_taught = 0;
    int new_words = 0;
    int known_at_once = 0;
    int checks = 0;
    int checks_passed = 0;
    /// The words that climbed, by the step that they reached. The last step is known.
    std::array<std::vector<std::string>, step_count + 1> moved_up;

    /// The words whose cards were shown, each once.
    std::vector<Term> taught;

    /// `before` is none for a new word.
    void count(const std::optional<Card>& before, const Card& after, const WordEvent& event);
};

/// Adds what moved up, what was taught, and what is due from one list or from all.
void add_summary(GameOver& over, const LessonResults& results, const Progress& progress,
                 const std::optional<ListId>& list, Date day);

/// "tomorrow", "in 3 days"
std::string days_from_now(long long days);

} // namespace lexicade::learn
