#include "lexicade/layout/blocks.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

constexpr int column_gap = 2;

Lines caption_lines(const std::string& caption, int width) {
    const Line title{{caption, Style::title}};
    return caption.empty() ? Lines{} : wrapped(title, width);
}

template <typename Item>
int widest(const std::vector<Item>& items, std::string Item::*text) {
    int width = 0;
    for (const auto& item : items)
        width = std::max(width, display_width(item.*text));
    return width;
}

Line aligned(const std::string& text, Style style, Column::Align align, int width) {
    const Span padding{repeated(" ", width - display_width(text)), style};
    if (align == Column::Align::left)
        return {{text, style}, padding};
    return {padding, {text, style}};
}

/// A highlighted row gets a mark too, for terminals without colour.
Lines grid(const Table& table, bool with_optional_columns) {
    Lines lines(table.rows.size() + 1);
    const bool marks_a_row = std::ranges::any_of(table.rows, &Row::highlighted);
    const auto style_of = [](const Row& row) {
        return row.highlighted ? Style::selected : Style::normal;
    };
    if (marks_a_row) {
        lines[0] = {spaces(1)};
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            lines[row + 1] = {{table.rows[row].highlighted ? "►" : " ", style_of(table.rows[row])}};
    }
    std::string gap;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const auto& column = table.columns[index];
        if (column.optional && !with_optional_columns)
            continue;
        int width = display_width(column.title);
        for (const auto& row : table.rows)
            width = std::max(width, display_width(row.cells[index]));
        const auto add = [&](Line& line, const std::string& text, Style style) {
            line = line + Line{{gap, style}} + aligned(text, style, column.align, width);
        };
        add(lines[0], column.title, Style::faint);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            add(lines[row + 1], table.rows[row].cells[index], style_of(table.rows[row]));
        gap.assign(column_gap, ' ');
    }
    return lines;
}

} // namespace

Lines glossary_lines(const Glossary& glossary, int width) {
    constexpr int min_meaning_width = 24;
    width = std::min(width, max_text_width + 16);
    auto lines = caption_lines(glossary.caption, width);
    const int indent = widest(glossary.terms, &Term::name) + column_gap;
    for (const auto& term : glossary.terms) {
        const Line name{{term.name, Style::strong}};
        if (width - indent >= min_meaning_width)
            lines +=
                side_by_side({padded(name, indent)}, wrapped({{term.meaning}}, width - indent), 0);
        else
            lines += wrapped(name + Line{spaces(column_gap), {term.meaning}}, width);
    }
    return lines;
}

Lines chart_lines(const Chart& chart, int width) {
    auto lines = caption_lines(chart.caption, width);
    const int label_width = std::min(widest(chart.bars, &Bar::label), width / 2);
    int most = 1;
    for (const auto& bar : chart.bars)
        most = std::max(most, bar.value);
    const long long room = std::min(40, width - label_width - length_of(std::to_string(most)) - 3);
    for (const auto& bar : chart.bars) {
        const auto length = static_cast<int>((bar.value * room + most - 1) / most);
        lines.push_back(aligned(bar.label, Style::normal, Column::Align::right, label_width) +
                        Line{{" │", Style::frame},
                             {repeated("■", length), Style::good},
                             spaces(1),
                             {std::to_string(bar.value), Style::faint}});
    }
    return lines;
}

Lines choice_lines(const Choices& choices, int selected, int width) {
    const int label_width = std::min(widest(choices, &Choice::label), width / 2);
    Lines lines;
    for (const auto& choice : choices) {
        const bool chosen = length_of(lines) == selected;
        const auto style = chosen ? Style::selected : Style::normal;
        Line line{{chosen ? "► " : "  ", style},
                  {choice.shows_key ? choice.key : "", chosen ? style : Style::key}};
        line = line + aligned(' ' + choice.label, style, Column::Align::left, label_width + 2);
        line.push_back({' ' + choice.detail, chosen ? Style::normal : Style::faint});
        lines.push_back(clickable(clipped(line, width), choice.key));
    }
    return lines;
}

Lines table_lines(const Table& table, int width) {
    auto lines = caption_lines(table.caption, width);
    for (const bool with_optional_columns : {true, false})
        if (const auto rows = grid(table, with_optional_columns); width_of(rows) <= width)
            return lines += rows;
    for (const auto& row : table.rows)
        if (row.highlighted)
            lines += wrapped({{"► " + row.sentence, Style::selected}}, width);
        else
            lines += wrapped({{row.sentence}}, width);
    return lines;
}

Lines folded_table_lines(const Table& table, int width) {
    constexpr std::size_t fewest_rows_worth_folding = 4;
    if (table.rows.size() < fewest_rows_worth_folding)
        return table_lines(table, width);
    const auto rows = grid(table, false);
    const auto middle = rows.begin() + 1 + (length_of(table.rows) + 1) / 2;
    Lines right{rows.front()};
    right.insert(right.end(), middle, rows.end());
    const auto folded = side_by_side(Lines(rows.begin(), middle), right, 2 * column_gap);
    // Folding drops the optional columns, and a table with no caption needs them to make sense.
    if (width_of(folded) > width || table.caption.empty())
        return table_lines(table, width);
    auto lines = caption_lines(table.caption, width);
    return lines += folded;
}

} // namespace lexicade::layout
