#include "lexicade/core/text.hpp"
#include "lexicade/study/lesson.hpp"

#include "support/check.hpp"
#include "support/sandbox.hpp"

namespace lexicade::test {
namespace {

/// Knows every other word of a list, and recalls 85% of those that it was taught on earlier days.
class YearsLearner {
public:
    explicit YearsLearner(int words) {
        for (int number = 0; number < words; ++number)
            unseen_.push_back({{}, {"word" + std::to_string(number)}});
    }

    void take_lesson(Date day) {
        const auto room = room_left(progress, day);
        const std::vector new_words(unseen_.begin(),
                                    unseen_.begin() + std::min(length_of(unseen_), room.words));
        LessonQueue queue(due_cards(progress, {}, day), new_words, checks_on(progress, {}, day),
                          room, day);
        std::set<std::string> today;
        int checks = 0;
        while (const auto word = queue.next()) {
            const Card* card = progress.card_of(word->list, word->entry.word);
            checks += card != nullptr && card->known ? 1 : 0;
            const bool again = !today.insert(word->entry.word).second;
            const bool always_knew = word->entry.word.back() % 2 == 0;
            const bool right = always_knew || again || (card != nullptr && random_.below(100) < 85);
            if (card == nullptr)
                unseen_.pop_front();
            if (!right)
                queue.bring_back(*word);
            progress.add(WordEvent{word->list, word->entry, right ? Outcome::won : Outcome::flipped,
                                   0, GameId(learn_id)},
                         day);
        }
        most_words = std::max(most_words, length_of(today));
        most_checks = std::max(most_checks, checks);
    }

    Progress progress;
    int most_words = 0;
    int most_checks = 0;

private:
    std::deque<ListedWord> unseen_;
    Random random_{1};
};

} // namespace

TEST_CASE(
    "in a year on a thousand words every known word is checked, and no day is over its limit") {
    YearsLearner learner(1000);
    const auto end = usual_date + std::chrono::days(365);
    for (auto day = usual_date; day < end; day += std::chrono::days(1))
        learner.take_lesson(day);
    const auto cards = learner.progress.cards();
    const auto never_checked = [](const Card* card) { return card->known && !card->last_check; };
    CHECK(cards.size() == 1000);
    CHECK(std::ranges::count_if(cards, &Card::known) > 950);
    CHECK(std::ranges::count_if(cards, never_checked) == 0);
    CHECK(learner.most_words == 50);
    CHECK(learner.most_checks == checks_a_day);
}

} // namespace lexicade::test
