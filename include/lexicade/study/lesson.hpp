#pragma once

#include "lexicade/core/random.hpp"
#include "lexicade/study/progress.hpp"

#include <deque>

// What a lesson deals, and when it stops. docs/learning.md has the reasons for the numbers.
namespace lexicade {

constexpr int words_a_day = 50;
constexpr int unknown_words_a_day = 7;

/// What a day's lessons have taken, or may take.
struct Load {
    /// Different words.
    int words = 0;
    /// New words that proved unknown.
    int unknown = 0;
};

Load load_on(const Progress& progress, Date day);

/// The cards of one list or of all, longest overdue first.
std::vector<const Card*> due_cards(const Progress& progress, const std::optional<ListId>& list,
                                   Date day);

/// Up to `count` of a list's entries in random order, with those never met before any repeat.
std::vector<Entry> unseen_first(const std::vector<Entry>& entries, std::size_t count,
                                const ListId& list, const Progress& progress, Random& random);

/// The order of a lesson: the words due, then new ones, with each word that was taught coming back
/// a few words later. Two words that give each other away are kept apart where they can be.
class LessonQueue {
public:
    /// `room` is how much more the day may take.
    LessonQueue(const std::vector<const Card*>& due, const std::vector<ListedWord>& new_words,
                Load room, Date day);

    /// None when the lesson is done.
    std::optional<ListedWord> next();
    /// The word that `next` last gave has been taught.
    void bring_back(ListedWord word);

    /// The words still to come, new ones aside.
    int waiting() const;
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
    std::deque<Returning> returning_;
    Load room_;
    int turn_ = 0;
    bool last_was_new_ = false;
    bool left_over_ = false;
};

/// A line that suggests another level, if the words just met of a shipped list were far too easy
/// or too hard. Otherwise it is empty.
std::string level_advice(const ListId& list, int words, int unknown);

} // namespace lexicade
