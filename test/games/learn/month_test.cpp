#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/quiz/clue.hpp"
#include "lexicade/store/shipped_words.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <csignal>
#include <set>

// A learner plays the real program, in plain mode, a lesson a day.
namespace lexicade::test {
namespace {

/// Knows every other word of Average, and recalls 85% of those that it was taught on earlier days.
class Learner {
public:
    Learner() {
        const auto entries = ShippedWords(LEXICADE_SOURCE "/words").entries("average");
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const auto& entry = entries[index];
            words_by_prompt_[entry.clue] = words_by_prompt_[quiz::gapped_example(entry)] =
                entry.word;
            if (index % 2 == 0)
                known_.insert(entry.word);
        }
    }

    Launch command(std::vector<std::string> words) const {
        return home.lexicade(std::move(words)).on(today_);
    }

    /// Returns the number of different words.
    std::size_t take_lesson() {
        Process lesson(
            command({"learn", "--level", "average", "--seed", std::to_string(++lessons_)}));
        std::set<std::string> today;
        for (auto told = lesson.read_to_prompt(); told.ends_with("> ");
             told = lesson.read_to_prompt()) {
            if (told.ends_with("Type it > ")) {
                lesson.send("\n");
                continue;
            }
            const auto lines = split(told, '\n');
            const auto& word = words_by_prompt_.at(std::string(lines.at(lines.size() - 3)));
            lesson.send(recalls(word, !today.insert(word).second) ? word + '\n' : "flip\n");
        }
        CHECK_SAYS(lesson.finish().out, "Done for today");
        return today.size();
    }

    int words_due() const {
        const auto stats = run(command({"stats", "--tsv"})).out;
        return std::stoi(stats.substr(stats.rfind('\t')));
    }

    void let_days_pass(int count) { today_ += std::chrono::days(count); }

    Sandbox home;
    std::set<std::string> taught;
    int known_words_asked_soon = 0;

private:
    bool recalls(const std::string& word, bool seen_today) {
        if (known_.contains(word)) {
            const auto [met, is_new] = met_known_.emplace(word, today_);
            known_words_asked_soon +=
                !is_new && today_ < met->second + std::chrono::days(21) ? 1 : 0;
            return true;
        }
        return !taught.insert(word).second && (seen_today || random_.below(100) < 85);
    }

    std::map<std::string, std::string> words_by_prompt_;
    std::set<std::string> known_;
    std::map<std::string, Date> met_known_;
    Random random_{1};
    Date today_ = usual_date;
    int lessons_ = 0;
};

} // namespace

TEST_CASE("a month of lessons takes in words at a steady load, and a week clears a fortnight off") {
    Learner learner;
    std::size_t heaviest_day = 0;
    int clear_days = 0;
    for (int day = 0; day < 30; ++day) {
        heaviest_day = std::max(heaviest_day, learner.take_lesson());
        clear_days += learner.words_due() == 0 ? 1 : 0;
        learner.let_days_pass(1);
    }
    const auto taken_in = learner.taught.size();

    learner.let_days_pass(14);
    const int backlog = learner.words_due();
    int days_to_clear = 0;
    for (bool clear = false; !clear && days_to_clear <= 7; ++days_to_clear) {
        heaviest_day = std::max(heaviest_day, learner.take_lesson());
        clear = learner.words_due() == 0;
        learner.let_days_pass(1);
    }
    INFO(taken_in, " words taken in, at most ", heaviest_day, " a day, ", clear_days,
         " days clear; a backlog of ", backlog, " cleared in ", days_to_clear, " days");
    CHECK(heaviest_day <= 50);
    CHECK(taken_in >= 150);
    CHECK(clear_days >= 27);
    CHECK(learner.known_words_asked_soon == 0);
    CHECK(backlog > 50);
    CHECK(days_to_clear <= 7);
}

TEST_CASE("a lesson that is killed keeps every word before the one on screen") {
    const Learner learner;
    Process lesson(learner.command({"learn", "--list", "academic"}));
    lesson.send("flip\n\n/known\nflip\n\n");
    REQUIRE(lesson.says("word 4 has"));
    lesson.signal(SIGKILL);
    CHECK(lesson.wait().status == -SIGKILL);
    CHECK(run(learner.command({"stats", "--tsv"})).out.ends_with("\t2\t1\t2\n"));
}

} // namespace lexicade::test
