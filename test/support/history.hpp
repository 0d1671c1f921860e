#pragma once

#include "lexicade/study/progress.hpp"

namespace lexicade::test {

struct WholeHistory {
    History history;
    std::vector<std::size_t> damaged_lines;
};

/// With its words, which the program never keeps.
inline WholeHistory whole_history(std::string text) {
    WholeHistory whole;
    whole.damaged_lines = parse_history(std::move(text), Words::read, [&](DatedEvent&& dated) {
        whole.history.push_back(std::move(dated));
    });
    return whole;
}

inline Progress progress_of(const History& history) {
    Progress progress;
    for (const auto& dated : history)
        progress.add(dated.event, dated.date);
    return progress;
}

} // namespace lexicade::test
