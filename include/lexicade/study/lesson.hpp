#pragma once

#include "lexicade/core/random.hpp"
#include "lexicade/study/pace.hpp"

#include <deque>

// What a lesson deals, and when it stops.
namespace lexicade {

/// The cards of one list or of all, longest overdue first.
std::vector<const Card*> due_cards(const Progress& progress, const std::optional<ListId>& list,
                                   Date day);

/// Up to `count` of a list's entries in random order, with those never met before any repeat.
std::vector<Entry> unseen_first(const std::vector<Entry>& entries, std::size_t count,
                                const ListId& list, const Progress& progress, Random& random);

/// The order of a lesson: the words due, new ones, then checks, with each word that was taught
/// coming back a few words later. Two words that give each other away are kept apart where they can
/// be.
class LessonQueue {
public:
    /// Room is kept for the checks before any goes to new words.
    LessonQueue(const std::vector<const Card*>& due, const std::vector<ListedWord>& new_words,
                const Checks& checks, Room room, Date day);

    /// None when the lesson is done.
    std::optional<ListedWord> next();
    /// The word that `next` last gave has been taught.
    void bring_back(ListedWord word);

    /// The words still to come, new ones and checks aside.
    int waiting() const;
    int checks_waiting() const { return static_cast<int>(checks_.size()); }
    /// Whether words were left for another day.
    bool has_more() const { return left_over_ || !new_words_.empty(); }

private:
    struct Returning {
        ListedWord word;
        int turn;
    };

    std::optional<ListedWord> take(bool apart_from_last);

    Entry last_;
    std::deque<ListedWord> due_;
    std::deque<ListedWord> new_words_;
    std::deque<ListedWord> checks_;
    std::deque<Returning> returning_;
    Room room_;
    int turn_ = 0;
    bool last_was_new_ = false;
    bool left_over_ = false;
};

/// A line that suggests another level, if the words just met of a shipped list were far too easy
/// or too hard. Otherwise it is empty.
std::string level_advice(const ListId& list, int words, int unknown);

} // namespace lexicade
