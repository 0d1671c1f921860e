#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/store/class_results.hpp"

// A class's results on one list, added up for its teacher.
namespace lexicade {

struct TestMark {
    int marks;
    int questions;
    bool dictated;
};

/// What a pupil made of one direction of the list. A test is a game too, and one that was left
/// before any answer is no try.
struct Tries {
    int first_marks;
    int best_marks;
    /// The words to learn from the first.
    std::vector<std::string> first_missed;
    std::optional<TestMark> first_test;
};

struct PupilSummary {
    std::string name;
    /// All that were started, in either direction.
    int games = 0;
    std::optional<Tries> forwards;
    std::optional<Tries> reversed;
};

/// In the order of their names.
std::vector<PupilSummary> sum_up_pupils(const std::vector<PupilsGame>& games);

/// Each pupil, and the words that the most pupils have missed.
Page class_report(const std::string& list, const std::vector<PupilsGame>& games);

} // namespace lexicade
