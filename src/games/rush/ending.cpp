#include "lexicade/games/rush/ending.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/blocks.hpp"
#include "lexicade/quiz/words_to_learn.hpp"
#include "lexicade/store/catalogue.hpp"

namespace lexicade::rush {

std::string right_answers(const Tally& tally) {
    std::vector<std::string> counts;
    for (std::size_t level = 0; level < level_count; ++level)
        counts.push_back(std::string(shipped_lists.at(level).title) + ' ' +
                         std::to_string(tally.right_by_level.at(level)));
    return join(counts, ", ");
}

Scorecard scorecard(const Tally& tally, std::vector<Lap> laps) {
    return {tally.marks,
            tally.marks == 1 ? "mark" : "marks",
            {quiz::time_figure("Lasted", tally.time, laps), quiz::streak_figure(tally.best_streak)},
            std::move(laps)};
}

Page levels_tab(const Tally& tally) {
    constexpr int chart_width = 44;
    Chart chart;
    for (std::size_t level = 0; level < level_count; ++level)
        chart.bars.push_back(
            {std::string(shipped_lists.at(level).title), tally.right_by_level.at(level)});
    auto bars = layout::chart_lines(chart, chart_width);
    for (auto& bar : bars)
        bar.push_back({" right", Style::faint});
    return {Tab{"Levels"}, Drawing{{bars, {{{right_answers(tally)}}}}},
            Text{.text = "Right answers: " + right_answers(tally) + '.', .plain_only = true}};
}

/// The lowest level at which a quarter of the words were unknown, or else the highest.
Text recommendation(const std::vector<WordEvent>& tried) {
    std::string_view title;
    for (std::size_t level = 0; level < level_count; ++level) {
        int asked = 0;
        int unknown = 0;
        for (const auto& word : tried) {
            if (word.list != id_of(shipped_lists.at(level)) || word.outcome == Outcome::left)
                continue;
            ++asked;
            unknown += word.is_to_learn() ? 1 : 0;
        }
        title = asked > 0 ? shipped_lists.at(level).title : title;
        if (unknown > 0 && 4 * unknown >= asked)
            break;
    }
    if (title.empty())
        return {"Try a few words to find your level."};
    return {std::string(title) + " is the level for you to learn from.", Tone::advice};
}

} // namespace lexicade::rush
