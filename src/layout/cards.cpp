#include "lexicade/layout/cards.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

/// The cursor and the key, which stand before a label.
constexpr int label_indent = 4;

Line choice_label(const Choice& choice, std::string_view cursor) {
    if (choice.key == cursor)
        return {{"► " + choice.key + ' ' + choice.label + ' ', Style::selected}};
    return {spaces(2),
            {choice.key, Style::key},
            {' ' + choice.label + ' ', choice.task == Task::none ? Style::normal : Style::strong}};
}

/// The higher the `brevity`, the shorter the form.
Line choice_detail(const Choice& choice, std::size_t brevity, std::string_view cursor) {
    brevity = std::min(brevity, choice.briefs.size());
    const auto& text = brevity == 0 ? choice.detail : choice.briefs[brevity - 1];
    if (choice.task != Task::none)
        return {{text, choice.task == Task::done ? Style::good : Style::advice}};
    return {{text, choice.key == cursor ? Style::normal : Style::faint}};
}

std::size_t brevity_to_fit(const Choice& choice, int room) {
    std::size_t brevity = 0;
    while (brevity < choice.briefs.size() && width_of(choice_detail(choice, brevity, "")) > room)
        ++brevity;
    return brevity;
}

} // namespace

Lines choice_rows(const Choices& choices, std::string_view cursor, int width) {
    const auto room_beside = [&](const Choice& choice) {
        return width - label_indent - display_width(choice.label) - 3;
    };
    // Details that stand one above another are compared, so they take the same form.
    std::size_t brevity = 0;
    for (const auto& choice : choices)
        brevity = std::max(brevity, brevity_to_fit(choice, room_beside(choice)));
    Lines lines;
    for (const auto& choice : choices) {
        const auto detail = clipped(choice_detail(choice, brevity, cursor), room_beside(choice));
        const auto label = choice_label(choice, cursor);
        lines.push_back(
            clickable(padded(label, width - 1 - width_of(detail)) + detail, choice.key));
    }
    return lines;
}

Lines choice_columns(const Choices& choices, std::string_view cursor, int width) {
    Lines lines(2);
    int start = 0;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto& choice = choices[index];
        const int columns_left = static_cast<int>(choices.size() - index);
        auto label = choice_label(choice, cursor);
        const int column = std::max(width_of(label) - 1, (width - start) / columns_left);
        if (width_of(label) > column)
            label.back().text.pop_back();
        const int margin = columns_left == 1 ? 1 : 0;
        const int room = column - label_indent - margin;
        const auto detail = choice_detail(choice, brevity_to_fit(choice, room), cursor);
        lines[0] = padded(lines[0], start) + clickable(label, choice.key);
        lines[1] =
            padded(lines[1], start + label_indent) + clickable(clipped(detail, room), choice.key);
        start += column;
    }
    return lines;
}

Lines choice_buttons(const Choices& choices, std::string_view cursor, int width) {
    Line row;
    for (const auto& choice : choices)
        row = row + clickable(choice_label(choice, cursor), choice.key);
    if (width_of(row) <= width)
        return each_centred({row}, width);
    const int across = (length_of(choices) + 1) / 2;
    Lines lines(2);
    for (int place = 0; place < length_of(choices); ++place) {
        auto& line = lines[place / across];
        line = padded(line, place % across * (width / across + 1)) +
               clickable(choice_label(choices[place], cursor), choices[place].key);
    }
    return lines;
}

Line card_heading(const Span& name, const Span& note, Style rule, int width) {
    const Line left{{' ' + name.text + ' ', name.style}};
    Line right{{' ' + note.text + ' ', note.style}};
    if (note.text.empty() || width_of(left + right) > width)
        right.clear();
    return left + Line{{repeated("─", width - width_of(left + right)), rule}} + right;
}

Lines card_box(const Line& heading, const Lines& lines, Style border) {
    const int width = width_of(heading) + 2;
    const Line side{{"│", border}};
    Lines box{Line{{"┌─", border}} + heading + Line{{"─┐", border}}};
    for (const auto& line : lines)
        box.push_back(side + padded(line, width) + side);
    box.push_back({{"└" + repeated("─", width) + "┘", border}});
    return box;
}

} // namespace lexicade::layout
