#include "lexicade/study/lesson.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/catalogue.hpp"

#include <algorithm>

namespace lexicade {
namespace {

/// As a word and its reverse do, or two gaps in one sentence.
bool give_each_other_away(const Entry& one, const Entry& other) {
    return one.clue.find(other.word) != std::string::npos &&
           other.clue.find(one.word) != std::string::npos && !one.word.empty();
}

/// Moves the second of each such pair to the next place where it has no such neighbour.
void set_apart(std::deque<ListedWord>& words) {
    const auto clashes = [&](int place, const ListedWord& word) {
        return place >= 0 && place < length_of(words) &&
               give_each_other_away(words[place].entry, word.entry);
    };
    for (int place = length_of(words) - 1; place > 0; --place) {
        if (!clashes(place - 1, words[place]))
            continue;
        auto word = std::move(words[place]);
        words.erase(words.begin() + place);
        const int places = length_of(words) + 1;
        int target = (place + 1) % places;
        while (target != place && (clashes(target - 1, word) || clashes(target, word)))
            target = (target + 1) % places;
        words.insert(words.begin() + target, std::move(word));
    }
}

} // namespace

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
    const auto carded = std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        return progress.card_of(list, entries[index].word) == nullptr;
    });
    std::stable_partition(order.begin(), carded, [&](std::size_t index) {
        return !progress.was_guessed(list, entries[index].word);
    });
    order.resize(std::min(order.size(), count));
    std::vector<Entry> dealt;
    dealt.reserve(order.size());
    for (const auto index : order)
        dealt.push_back(entries[index]);
    return dealt;
}

LessonQueue::LessonQueue(const std::vector<const Card*>& due,
                         const std::vector<ListedWord>& new_words, const Checks& checks, Room room,
                         Date day)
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
    for (const Card* card : checks.for_exam)
        checks_.push_back({card->list, card->entry});
    for (const Card* card : checks.routine) {
        if (room_.words <= 0)
            break;
        --room_.words;
        checks_.push_back({card->list, card->entry});
    }
    set_apart(due_);
    set_apart(new_words_);
    set_apart(checks_);
}

std::optional<ListedWord> LessonQueue::next() {
    ++turn_;
    auto word = take(true);
    if (!word)
        word = take(false);
    if (word)
        last_ = word->entry;
    return word;
}

std::optional<ListedWord> LessonQueue::take(bool apart_from_last) {
    std::optional<ListedWord> taken;
    const auto may_follow = [&](const ListedWord& word) {
        return !apart_from_last || !give_each_other_away(last_, word.entry);
    };
    const auto take_from = [&](auto& words, auto word_of) {
        const auto found = std::ranges::find_if(words, may_follow, word_of);
        if (found == words.end())
            return false;
        taken = std::invoke(word_of, *found);
        words.erase(found);
        return true;
    };
    const bool is_back = !returning_.empty() && returning_.front().turn <= turn_ &&
                         may_follow(returning_.front().word);
    last_was_new_ = false;
    if (!is_back && take_from(due_, std::identity()))
        return taken;
    last_was_new_ = !is_back && room_.takes_new_words() && take_from(new_words_, std::identity());
    if (last_was_new_) {
        --room_.words;
        --room_.new_words;
    } else if (is_back || !take_from(checks_, std::identity())) {
        take_from(returning_, &Returning::word);
    }
    return taken;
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
