#include "lexicade/layout/choice_table.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <span>

namespace lexicade::layout {
namespace {

constexpr int cursor_width = 2;
constexpr int cell_gap = 2;
constexpr std::size_t wide_column = 1;

/// A column that is left out has none.
std::vector<int> widths_for(const std::vector<std::string>& titles, std::span<const Choice> rows,
                            int width) {
    constexpr int narrowest_wide_column = 16;
    std::vector<int> widths(titles.size());
    int left = width - cursor_width + cell_gap;
    for (std::size_t column = 0; column < titles.size(); ++column) {
        int widest = display_width(titles[column]);
        for (const auto& row : rows)
            widest = std::max(widest, display_width(row.cells[column]));
        widest = std::min(widest, column == 0 ? std::max(width / 4, 14) : width / 5);
        if (column == wide_column)
            continue;
        if (widest + cell_gap > left)
            return widths;
        widths[column] = widest;
        left -= widest + cell_gap;
    }
    widths[wide_column] = left - cell_gap >= narrowest_wide_column ? left - cell_gap : 0;
    return widths;
}

Line cells_line(const std::vector<std::string>& cells, const std::vector<int>& widths, Style first,
                Style rest) {
    Line line;
    for (std::size_t column = 0; column < widths.size(); ++column)
        if (widths[column] > 0)
            line = line + Line{spaces(column == 0 ? 0 : cell_gap)} +
                   padded(clipped({{cells[column], column == 0 ? first : rest}}, widths[column]),
                          widths[column]);
    return line;
}

} // namespace

Lines choice_table_lines(const std::vector<std::string>& titles, const Choices& choices,
                         int selected, Area area) {
    const int screenful = area.rows - 1;
    const int first = selected / screenful * screenful;
    const auto rows =
        std::span(choices).subspan(first, std::min(screenful, length_of(choices) - first));
    const auto widths = widths_for(titles, rows, area.columns);
    Lines lines{Line{spaces(cursor_width)} +
                cells_line(titles, widths, Style::faint, Style::faint)};
    for (const auto& row : rows) {
        const bool chosen = &row == &choices[selected];
        auto line = Line{{chosen ? "► " : "  "}} +
                    cells_line(row.cells, widths, Style::strong, Style::normal);
        for (auto& span : line)
            span.style = chosen ? Style::selected : span.style;
        lines.push_back(clickable(std::move(line), row.key));
    }
    lines.resize(area.rows);
    return lines;
}

} // namespace lexicade::layout
