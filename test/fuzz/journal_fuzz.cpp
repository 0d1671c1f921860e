#include "lexicade/quiz/puzzle.hpp"
#include "lexicade/store/scores.hpp"
#include "lexicade/study/progress.hpp"

#include "fuzz/require.hpp"
#include "support/history.hpp"

#include <cstdint>
#include <stdexcept>

namespace lexicade {
namespace {

void check_scores(const std::string& text) {
    const auto top_ten = parse_scores(text).top_ten;
    require(top_ten.size() <= table_size, "a top ten has ten at most");
    for (const auto& score : top_ten) {
        require_printable(score.name);
        require(score.marks > 0, "zero marks is no record");
    }
    require(parse_scores(text + "\n2147483647\t0\tAl\t2027-01-01\n").top_ten.at(0).marks ==
                INT32_MAX,
            "whatever came before, the next result is read");
}

void check_history(const std::string& text) {
    const auto history = test::whole_history(text).history;
    const auto progress = test::progress_of(history);
    for (const Card* card : progress.cards()) {
        require_printable(card->entry.word);
        require_printable(card->entry.clue);
        const quiz::Puzzle puzzle(quiz::Answer(card->entry), quiz::Strictness::lenient, true);
        require(puzzle.blanks() > 0, "a card can be played");
    }
    require_printable(last_name_in(history));
}

void check_results(const std::string& text) {
    for (const auto& game : parse_results(text).games) {
        require_printable(game.pupil);
        for (const auto& word : game.result.words)
            require_printable(word.word);
    }
}

} // namespace
} // namespace lexicade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    for (const auto check :
         {lexicade::check_scores, lexicade::check_history, lexicade::check_results}) {
        try {
            check(text);
        } catch (const std::runtime_error& refusal) {
            lexicade::require_printable(refusal.what());
        }
    }
    return 0;
}
