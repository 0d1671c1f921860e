#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/store/class_results.hpp"

// A class's results on one list, added up for its teacher.
namespace lexicade {

struct PupilSummary {
    std::string name;
    int games;
    int first_marks;
    int best_marks;
    /// The words to learn from the first game.
    std::vector<std::string> first_missed;
};

/// In the order of their names.
std::vector<PupilSummary> sum_up_pupils(const std::vector<PupilsGame>& games);

/// Each pupil, and the words that the most pupils have missed.
Page class_report(const std::string& list, const std::vector<PupilsGame>& games);

} // namespace lexicade
