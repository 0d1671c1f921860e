#pragma once

#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/progress.hpp"

// The progress, added up.
namespace lexicade {

struct ListCounts {
    ListId list;
    int unseen = 0;
    std::array<int, step_count> learning_by_step{};
    int known = 0;
    int due = 0;

    int learning() const;
    int words() const { return unseen + learning() + known; }
};

/// "24 words, 5 known, 3 being learnt"
std::string describe(const ListCounts& counts);

/// Reads the list, and throws std::runtime_error if it cannot.
ListCounts count_list(const Progress& progress, Catalogue& catalogue, const ListId& list, Date day);

/// Reads no list, and goes by the size that it last had. None if that is not known.
std::optional<ListCounts> count_unread_list(const Progress& progress, const ListId& list, Date day);

/// One for each list that has a card, the shipped lists first.
std::vector<ListCounts> count_lists(const Progress& progress, Catalogue& catalogue, Date day);

/// The words that fall due on each of seven days, from `day`. The first has the overdue ones too.
std::array<int, 7> due_in_week(const Progress& progress, Date day);

/// The days practised in a row, up to today or, until it is practised, yesterday.
int days_in_a_row(const std::set<Date>& practised, Date today);

} // namespace lexicade
