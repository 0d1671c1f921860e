#include "lexicade/study/counts.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade {
namespace {

ListCounts count_cards(const Progress& progress, const ListId& list, Date day) {
    ListCounts counts{list};
    for (const Card* card : progress.cards_of(list)) {
        if (!card->rests)
            ++(card->known ? counts.known : counts.learning_by_step.at(card->step));
        counts.due += card->is_due(day) ? 1 : 0;
    }
    return counts;
}

int unseen_in_list(const Progress& progress, Catalogue& catalogue, const ListId& list) {
    return static_cast<int>(
        std::ranges::count_if(catalogue.list(list).entries, [&](const Entry& entry) {
            return progress.card_of(list, entry.word) == nullptr;
        }));
}

/// A player's file may be gone, but the history has its size.
int count_unseen(const ListCounts& met, const Progress& progress, Catalogue& catalogue) {
    if (find_shipped(met.list.forwards()) != nullptr)
        return unseen_in_list(progress, catalogue, met.list);
    const auto noted = progress.lists().find(met.list);
    return noted == progress.lists().end() ? 0 : std::max(0, noted->second.size - met.words());
}

} // namespace

int ListCounts::learning() const {
    return std::accumulate(learning_by_step.begin(), learning_by_step.end(), 0);
}

std::string describe(const ListCounts& counts) {
    return count_of(counts.words(), "word") + ", " + std::to_string(counts.known) + " known, " +
           std::to_string(counts.learning()) + " being learnt";
}

ListCounts count_list(const Progress& progress, Catalogue& catalogue, const ListId& list,
                      Date day) {
    auto counts = count_cards(progress, list, day);
    counts.unseen = unseen_in_list(progress, catalogue, list);
    return counts;
}

std::optional<ListCounts> count_unread_list(const Progress& progress, const ListId& list,
                                            Date day) {
    int size = 0;
    if (const auto* shipped = find_shipped(list.forwards()))
        size = shipped->size;
    else if (const auto noted = progress.lists().find(list); noted != progress.lists().end())
        size = noted->second.size;
    if (size == 0)
        return std::nullopt;
    auto counts = count_cards(progress, list, day);
    counts.unseen = std::max(0, size - counts.words());
    return counts;
}

std::vector<ListCounts> count_lists(const Progress& progress, Catalogue& catalogue, Date day) {
    auto met = progress.lists_with_cards();
    std::ranges::stable_sort(met, {}, [](const ListId& list) {
        const auto* shipped = find_shipped(list);
        return shipped == nullptr ? shipped_lists.end() : shipped;
    });
    std::vector<ListCounts> lists;
    for (const auto& list : met)
        if (auto counts = count_cards(progress, list, day); counts.words() > 0) {
            counts.unseen = count_unseen(counts, progress, catalogue);
            lists.push_back(std::move(counts));
        }
    return lists;
}

std::array<int, 7> due_in_week(const Progress& progress, Date day) {
    std::array<int, 7> week{};
    for (const Card* card : progress.cards()) {
        const auto days = card->is_due(day) ? 0 : (card->due_date() - day).count();
        if (!card->known && days < std::ssize(week))
            ++week.at(static_cast<std::size_t>(days));
    }
    return week;
}

int days_in_a_row(const std::set<Date>& practised, Date today) {
    constexpr std::chrono::days one_day(1);
    int days = 0;
    for (Date day = practised.contains(today) ? today : today - one_day; practised.contains(day);
         day -= one_day)
        ++days;
    return days;
}

} // namespace lexicade
