#include "lexicade/games/cougars/daily_result.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/blocks.hpp"

namespace lexicade::cougars {
namespace {

using namespace layout;

std::vector<std::string> opening_lines(const DailyResult& result) {
    const auto& game = result.game;
    return {"Lexicade daily " + format_date(result.date) + ", " +
                count_of(result.sheet.length, "letter") + (game.daily ? "" : " (practice)"),
            (game.won ? "Found in " : "Not found after ") + count_of(game.count, "guess") +
                result.help_used + '.'};
}

/// `score` writes the cats and the cougars of a guess.
std::vector<std::string> shared_lines(const DailyResult& result, std::string (*score)(Result)) {
    auto lines = opening_lines(result);
    for (const auto& guess : result.sheet.guesses)
        lines.push_back(score(guess.turn.result));
    if (result.strict)
        lines.emplace_back("Played with --strict");
    if (result.game.daily && result.game.won)
        lines.push_back("Streak: " + count_of(daily_streak(result.results, result.date), "day"));
    return lines;
}

std::string in_emoji(Result result) {
    return std::to_string(result.cats) + "🐱 " + std::to_string(result.cougars) + "🐾";
}

std::string in_ascii(Result result) {
    return std::to_string(result.cats) + "* " + std::to_string(result.cougars) + 'o';
}

/// Terminals disagree about the width of emoji, so the screen has the board's own pegs.
std::string in_pegs(Result result) {
    return std::to_string(result.cats) + " ●  " + std::to_string(result.cougars) + " ○";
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
    return shared_lines(result, with_emoji ? in_emoji : in_ascii);
}

std::vector<Figure> streak_figures(const DailyResult& result) {
    if (!result.game.daily)
        return {};
    const auto days = [](int count) { return count_of(count, "day"); };
    std::vector<Figure> figures;
    const int streak = daily_streak(result.results, result.date);
    if (result.game.won)
        figures.push_back({"Streak", days(streak)});
    else if (const int ended = streak_ending_on(result.results, result.date - std::chrono::days(1));
             ended > 0)
        figures.push_back(
            {"Streak ended", days(ended), "", "That ends your streak of " + days(ended) + '.'});
    if (const int best = best_daily_streak(result.results); best > streak)
        figures.push_back({"Best streak", days(best)});
    return figures;
}

Page daily_tabs(const DailyResult& result, bool with_emoji) {
    constexpr int narrowest = 38;
    Drawing share{{{}, {}}, lines_to_share(result, with_emoji)};
    for (const auto& line : shared_lines(result, in_pegs)) {
        share.forms.front().push_back({{line}});
        share.forms.back() += wrapped({{line}}, narrowest);
    }
    Page page{Tab{"Share", true}, share};
    if (result.game.daily)
        page += {Tab{"All days"}, Drawing{{chart_lines(daily_chart(result), narrowest)}}};
    return page;
}

} // namespace lexicade::cougars
