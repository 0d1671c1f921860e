#include "lexicade/layout/targets.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace lexicade::layout {
namespace {

/// The cells from `left` up to `right`, in the first row that has any.
struct Extent {
    int row;
    int left;
    int right;
};

std::map<std::string, Extent> extents_in(const Lines& lines) {
    std::map<std::string, Extent> extents;
    for (int row = 0; row < length_of(lines); ++row) {
        int column = 0;
        for (const auto& span : lines[row]) {
            const int end = column + display_width(span.text);
            auto& extent = extents.try_emplace(span.click, Extent{row, column, end}).first->second;
            extent.right = extent.row == row ? end : extent.right;
            column = end;
        }
    }
    return extents;
}

/// Less is nearer, and none is not that way at all. What is in line comes before what is not.
std::optional<std::tuple<int, int, int>> distance(Extent from, Extent to, Direction direction) {
    const int rows = to.row - from.row;
    const int gap = std::max({to.left - from.right + 1, from.left - to.right + 1, 0});
    if (direction.down * rows > 0)
        return std::tuple(gap > 0 ? 1 : 0, std::abs(rows), std::abs(to.left - from.left));
    if (direction.right * (to.left - from.left) > 0 && gap > 0 && std::abs(rows) <= 2)
        return std::tuple(std::abs(rows), gap, 0);
    return std::nullopt;
}

} // namespace

std::string click_on_hint(std::string_view keys) {
    const auto key = keys.substr(keys.rfind(' ') + 1);
    if (key == "Enter")
        return std::string(enter_click);
    if (key == "Esc")
        return std::string(escape_click);
    if (key == "Tab")
        return std::string(tab_click);
    if (key == say_key)
        return say_command;
    return key.size() == 1 || key.starts_with('/') ? std::string(key) : "";
}

std::string click_at(const Frame& frame, Area screen, int column, int row) {
    auto lines = frame.status;
    lines += frame.panel;
    lines += {Line{}, frame.keys};
    column -= (screen.columns - cabinet_width(screen)) / 2;
    if (row < 0 || row >= length_of(lines) || column < 0)
        return {};
    for (const auto& span : lines[row])
        if ((column -= display_width(span.text)) < 0)
            return span.click;
    return {};
}

std::optional<int> target_towards(const Frame& frame, const std::vector<std::string>& targets,
                                  int selected, Direction direction) {
    const auto extents = extents_in(frame.panel);
    const auto from = extents.find(targets.at(selected));
    std::optional<int> nearest;
    std::optional<std::tuple<int, int, int>> least;
    for (int index = 0; index < length_of(targets) && from != extents.end(); ++index) {
        const auto to = extents.find(targets[index]);
        const auto away =
            to == extents.end() ? std::nullopt : distance(from->second, to->second, direction);
        if (away && (!least || away < least)) {
            least = away;
            nearest = index;
        }
    }
    return nearest;
}

Lines with_selected(Lines lines, const std::string& click) {
    for (auto& line : lines)
        for (auto& span : line)
            span.style = span.click == click ? Style::selected : span.style;
    return lines;
}

} // namespace lexicade::layout
