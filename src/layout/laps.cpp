#include "lexicade/layout/laps.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/trail.hpp"

#include <algorithm>
#include <span>

namespace lexicade::layout {
namespace {

/// A bar is measured in half cells, since the Linux console has no finer blocks.
std::string_view bar_cell(long long halves, bool is_foot, bool unicode) {
    if (halves >= 2)
        return "█";
    if (halves == 1)
        return unicode ? "▄" : "=";
    return is_foot ? "_" : " ";
}

Lines lap_labels(std::span<const Lap> laps, bool is_all, long long top, int rows) {
    Lines words(rows + 1);
    words[rows - 1] = {{"Seconds", Style::faint}};
    words[rows] = {{is_all ? "per word" : "last " + std::to_string(laps.size()), Style::faint}};
    const auto scale = std::to_string(top) + 's';
    Lines axis(rows, {spaces(length_of(scale)), {"│", Style::faint}});
    axis.front().front() = {scale, Style::faint};
    axis.push_back({spaces(length_of(scale)), {"└", Style::faint}});
    return side_by_side(words, axis, 1);
}

long long whole_seconds_of_longest(std::span<const Lap> laps) {
    const auto longest = std::ranges::max(laps, {}, &Lap::time).time;
    return std::max<long long>(std::chrono::ceil<std::chrono::seconds>(longest).count(), 1);
}

} // namespace

Lines lap_lines(const std::vector<Lap>& laps, Area area) {
    constexpr int widest_step = 4;
    const int room =
        area.columns - width_of(lap_labels(laps, true, whole_seconds_of_longest(laps), area.rows));
    const auto shown = std::span(laps).last(std::min(length_of(laps), room));
    const auto top = whole_seconds_of_longest(shown);
    const int step = std::min(room / length_of(shown), widest_step);
    const int thickness = std::max(step - 1, 1);

    Lines bars(area.rows + 1);
    for (const auto& lap : shown) {
        const auto sign = sign_of(lap.outcome);
        const auto halves = (lap.time.count() * 2 * area.rows + top * 500) / (top * 1000);
        for (int row = 0; row < area.rows; ++row) {
            const long long below = area.rows - 1 - row;
            const auto cell = bar_cell(halves - 2 * below, below == 0, area.unicode);
            bars[row].push_back(spaces(step - thickness));
            bars[row].push_back({repeated(cell, thickness), sign.style});
        }
        bars.back() =
            bars.back() + Line{{repeated("─", step - 1 - thickness / 2), Style::faint},
                               lap.outcome == Outcome::won ? Span{"─", Style::faint} : sign,
                               {repeated("─", thickness / 2), Style::faint}};
    }
    return side_by_side(lap_labels(shown, shown.size() == laps.size(), top, area.rows), bars, 0);
}

} // namespace lexicade::layout
