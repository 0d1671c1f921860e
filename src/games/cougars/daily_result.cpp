#include "lexicade/games/cougars/daily_result.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/blocks.hpp"

namespace lexicade::cougars {
namespace {

using namespace layout;

std::vector<std::string> opening_lines(const DailyResult& result) {
    const auto& game = result.game;
    return {"Lexicade daily " + format_date(result.date) + ", " +
                count_of(result.letters, "letter") + (game.daily ? "" : " (practice)"),
            (game.won ? "Found in " : "Not found after ") + count_of(game.count, "guess") +
                result.help_used + '.'};
}

std::string streak_line(const DailyResult& result) {
    if (!result.game.daily || !result.game.won)
        return {};
    return "Streak: " + count_of(daily_streak(result.results, result.date), "day");
}

int letters_unmatched(const DailyResult& result, const ScoredGuess& guess) {
    return result.letters - guess.result.cats - guess.result.cougars;
}

/// The wins of every day. The rows stop at the slowest, so that the page stays short.
Chart daily_chart(const DailyResult& result) {
    constexpr std::size_t fewest_rows = 6;
    std::vector<GameEvent> games;
    for (const auto& day : result.results)
        games.push_back(day.second);
    auto chart = guesses_chart("Daily wins, by guesses", games);
    while (chart.bars.size() > fewest_rows && chart.bars.back().value == 0)
        chart.bars.pop_back();
    return chart;
}

} // namespace

std::vector<std::string> lines_to_share(const DailyResult& result, bool with_emoji) {
    auto lines = opening_lines(result);
    for (const auto& guess : result.guesses)
        lines.push_back(repeated(with_emoji ? "🟩" : "#", guess.result.cats) +
                        repeated(with_emoji ? "🟨" : "o", guess.result.cougars) +
                        repeated(with_emoji ? "⬜" : ".", letters_unmatched(result, guess)));
    if (auto streak = streak_line(result); !streak.empty())
        lines.push_back(std::move(streak));
    return lines;
}

Drawing daily_drawing(const DailyResult& result, bool with_emoji) {
    constexpr int text_width = 38;
    Lines share;
    for (const auto& line : opening_lines(result))
        share += wrapped({{line}}, text_width);
    // Terminals disagree about the width of emoji, so the screen has the board's own marks.
    for (const auto& guess : result.guesses)
        share.push_back(pips_of(guess.result) +
                        Line{{repeated("·", letters_unmatched(result, guess)), Style::faint}});
    if (const auto streak = streak_line(result); !streak.empty())
        share.push_back({{streak, Style::good}});

    Drawing drawing{{share}, lines_to_share(result, with_emoji)};
    if (result.game.daily) {
        const auto chart = chart_lines(daily_chart(result), 26);
        drawing.forms = {side_by_side(share, chart, 6), (share += {Line{}}) += chart};
    }
    return drawing;
}

} // namespace lexicade::cougars
