#include "lexicade/layout/line.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

struct Cell {
    std::string_view text;
    const Span* span;
    int width;
};

std::vector<Cell> cells_of(const Line& line) {
    std::vector<Cell> cells;
    for (const auto& span : line)
        for (const auto grapheme : graphemes(span.text))
            cells.push_back({grapheme, &span, display_width(grapheme)});
    return cells;
}

Line line_of(const std::vector<Cell>& cells, std::size_t begin, std::size_t end) {
    Line line;
    for (std::size_t i = begin; i < end; ++i) {
        const auto& span = *cells[i].span;
        if (line.empty() || line.back().style != span.style || line.back().click != span.click)
            line.push_back({"", span.style, span.click});
        line.back().text += cells[i].text;
    }
    return line;
}

std::size_t end_of_room(const std::vector<Cell>& cells, std::size_t begin, int width) {
    auto end = begin;
    for (; end < cells.size() && cells[end].width <= width; ++end)
        width -= cells[end].width;
    return end;
}

} // namespace

Style style_for(Tone tone) {
    switch (tone) {
    case Tone::normal:
        return Style::normal;
    case Tone::strong:
        return Style::strong;
    case Tone::festive:
    case Tone::good:
        return Style::good;
    case Tone::advice:
        return Style::advice;
    case Tone::bad:
    case Tone::warning:
        break;
    }
    return Style::bad;
}

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i)
        result += text;
    return result;
}

Span spaces(int count) {
    return {std::string(std::max(count, 0), ' ')};
}

int width_of(const Line& line) {
    int width = 0;
    for (const auto& span : line)
        width += display_width(span.text);
    return width;
}

int width_of(const Lines& lines) {
    int width = 0;
    for (const auto& line : lines)
        width = std::max(width, width_of(line));
    return width;
}

std::string text_of(const Line& line) {
    std::string text;
    for (const auto& span : line)
        text += span.text;
    return text;
}

Line operator+(Line left, const Line& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Lines& operator+=(Lines& above, const Lines& below) {
    above.insert(above.end(), below.begin(), below.end());
    return above;
}

Line clipped(const Line& line, int width) {
    if (width_of(line) <= width)
        return line;
    if (width < 1)
        return {};
    const auto cells = cells_of(line);
    return line_of(cells, 0, end_of_room(cells, 0, width - 1)) + Line{{"…", Style::faint}};
}

Line clickable(Line line, const std::string& click) {
    for (auto& span : line)
        span.click = click;
    return line;
}

Line padded(Line line, int width) {
    line.push_back(spaces(width - width_of(line)));
    return line;
}

Lines wrapped(const Line& line, int width) {
    if (width_of(line) <= width)
        return {line};
    const auto cells = cells_of(line);
    const auto is_space = [&](std::size_t i) { return i < cells.size() && cells[i].text == " "; };
    Lines lines;
    for (std::size_t begin = 0; begin < cells.size();) {
        auto end = std::max(end_of_room(cells, begin, width), begin + 1);
        auto space = end;
        while (end < cells.size() && space > begin && !is_space(space))
            --space;
        end = space > begin ? space : end;
        lines.push_back(clipped(line_of(cells, begin, end), width));
        for (begin = end; is_space(begin);)
            ++begin;
    }
    return lines;
}

Lines indented(Lines lines, int columns) {
    for (auto& line : lines)
        line.insert(line.begin(), spaces(columns));
    return lines;
}

Lines each_centred(Lines lines, int width) {
    for (auto& line : lines)
        line.insert(line.begin(), spaces((width - width_of(line)) / 2));
    return lines;
}

Lines centred_as_block(Lines lines, int width) {
    const int margin = (width - width_of(lines)) / 2;
    return indented(std::move(lines), margin);
}

Lines paragraph(const Line& line, int width) {
    width = std::min(width, max_text_width);
    auto lines = wrapped(line, width);
    constexpr int most_rows_evened = 3;
    if (lines.size() < 2 || lines.size() > most_rows_evened)
        return lines;
    // Even out the rows, so that the last is not a single word.
    constexpr int slack = 4;
    for (int narrower = std::max(width_of(line) / length_of(lines), width / 2) + slack;
         narrower < width; narrower += slack)
        if (auto even = wrapped(line, narrower); even.size() == lines.size())
            return even;
    return lines;
}

Lines centred_paragraph(const Line& line, int width) {
    return each_centred(paragraph(line, width), width);
}

Lines side_by_side(const Lines& left, const Lines& right, int gap) {
    const int start = width_of(left) + gap;
    Lines lines = left;
    lines.resize(std::max(left.size(), right.size()));
    for (std::size_t row = 0; row < right.size(); ++row)
        lines[row] = padded(lines[row], start) + right[row];
    return lines;
}

Lines first_rows(Lines lines, int rows, int width) {
    if (length_of(lines) <= rows)
        return lines;
    lines.resize(std::max(rows, 0));
    if (!lines.empty())
        lines.back() = clipped(lines.back() + Line{{"…", Style::faint}}, width);
    return lines;
}

} // namespace lexicade::layout
