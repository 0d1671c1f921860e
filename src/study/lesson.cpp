#include "lexicade/study/lesson.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/catalogue.hpp"

#include <algorithm>

namespace lexicade {
namespace {

ListedWord take_first(std::deque<ListedWord>& words) {
    auto word = std::move(words.front());
    words.pop_front();
    return word;
}

} // namespace

Load load_on(const Progress& progress, Date day) {
    Load load;
    for (const Card* card : progress.cards()) {
        load.words += card->last_lesson == day ? 1 : 0;
        load.unknown += card->taken_in == day ? 1 : 0;
    }
    return load;
}

std::vector<const Card*> due_cards(const Progress& progress, const std::optional<ListId>& list,
                                   Date day) {
    auto cards = progress.cards();
    std::erase_if(cards, [&](const Card* card) {
        return !card->is_due(day) || (list && card->list != *list);
    });
    std::ranges::stable_sort(cards, {}, &Card::due_date);
    return cards;
}

std::vector<Entry> unseen_first(const std::vector<Entry>& entries, std::size_t count,
                                const ListId& list, const Progress& progress, Random& random) {
    auto order = random.pick(entries.size(), entries.size());
    std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        return progress.card_of(list, entries[index].word) == nullptr;
    });
    order.resize(std::min(order.size(), count));
    std::vector<Entry> dealt;
    dealt.reserve(order.size());
    for (const auto index : order)
        dealt.push_back(entries[index]);
    return dealt;
}

LessonQueue::LessonQueue(const std::vector<const Card*>& due,
                         const std::vector<ListedWord>& new_words, Load room, Date day)
    : new_words_(new_words.begin(), new_words.end()), room_(room) {
    for (const Card* card : due) {
        // A word that an earlier lesson left unanswered has been counted for today already.
        const bool counted = card->last_lesson == day;
        if (!counted && room_.words <= 0) {
            left_over_ = true;
            continue;
        }
        room_.words -= counted ? 0 : 1;
        due_.push_back({card->list, card->entry});
    }
}

std::optional<ListedWord> LessonQueue::next() {
    ++turn_;
    const bool takes_new = room_.words > 0 && room_.unknown > 0 && !new_words_.empty();
    const bool has_others = takes_new || !due_.empty();
    last_was_new_ = false;
    if (!returning_.empty() && (returning_.front().turn <= turn_ || !has_others)) {
        auto word = std::move(returning_.front().word);
        returning_.pop_front();
        return word;
    }
    if (!due_.empty())
        return take_first(due_);
    if (!takes_new)
        return std::nullopt;
    --room_.words;
    last_was_new_ = true;
    return take_first(new_words_);
}

void LessonQueue::bring_back(ListedWord word) {
    constexpr int words_between = 3;
    room_.unknown -= last_was_new_ ? 1 : 0;
    returning_.push_back({std::move(word), turn_ + words_between + 1});
}

int LessonQueue::waiting() const {
    return length_of(due_) + length_of(returning_);
}

std::string level_advice(const ListId& list, int words, int unknown) {
    const auto* shipped = find_shipped(list);
    if (shipped == nullptr)
        return {};
    // A few answers say little, so only a share near either end is taken as a sign.
    if (words >= 15 && unknown * 10 <= words && !shipped->harder.empty())
        return "You knew nearly all of these. " + std::string(shipped->harder) +
               " would teach you more.";
    if (words >= 5 && unknown * 4 >= words * 3 && !shipped->easier.empty())
        return "Most of these were new to you. " + std::string(shipped->easier) +
               " may suit you better.";
    return {};
}

} // namespace lexicade
