#include "lexicade/layout/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/bars.hpp"
#include "lexicade/layout/choice_table.hpp"
#include "lexicade/layout/home.hpp"
#include "lexicade/layout/page_layout.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

struct Content {
    /// If there is no room for all of them, the first ones are left out.
    std::vector<std::string> headings;
    std::string corner;
    Lines lines;
    int max_scroll = 0;
};

Lines vertically_centred(const Lines& lines, int rows, int rows_free) {
    const int count = length_of(lines);
    Lines placed(std::max(0, std::min((rows - count) / 2, rows_free - count)));
    placed += lines;
    placed.resize(rows_free);
    return placed;
}

Lines notice_lines(const View& view, int width) {
    Lines lines;
    for (const auto& notice : view.notices) {
        if (notice.plain_only)
            continue;
        // How the last entry went is old news on a final screen.
        const bool about_an_entry = notice.tone == Tone::good || notice.tone == Tone::bad;
        if (view.screen == Screen::playing || !about_an_entry)
            lines += centred_paragraph({{notice.text, style_for(notice.tone)}}, width);
    }
    if (view.status_asked && view.board)
        lines += centred_paragraph({{status_sentence(*view.board)}}, width);
    return lines;
}

/// The warning has a row of its own, since a crowded panel drops its notices.
Lines status_lines(const View& view, int width) {
    auto lines = status_bar(view, width);
    if (view.unsaved_cause.empty())
        return lines;
    auto text = ' ' + unsaved_sentence(view);
    if (display_width(text) > width)
        text = " Not saved: " + view.unsaved_cause;
    lines.push_back(clipped({{text, style_for(Tone::warning)}}, width));
    return lines;
}

Content board_content(const View& view, Panel panel, Area area) {
    if (panel.corner.empty() && view.marks_to_beat)
        panel.corner = "Record " + std::to_string(*view.marks_to_beat);
    return {{panel.title.empty() ? view.title : panel.title, panel.heading},
            panel.corner,
            vertically_centred(panel.lines, area.rows, area.rows)};
}

/// Where typing narrows a menu, a digit is part of a name and picks nothing.
Page page_of(const View& view) {
    auto page = view.page;
    if (auto* choices = view.narrows ? std::get_if<Choices>(&page.back()) : nullptr)
        for (auto& choice : *choices)
            choice.shows_key = false;
    return page;
}

/// The home screen stays at its top for as long as the cursor is in view there.
int home_scroll(const Lines& lines, std::string_view cursor, int rows) {
    const auto line = std::ranges::find_if(lines, [&](const Line& spans) {
        return std::ranges::count(spans, cursor, &Span::click) > 0;
    });
    const auto row = static_cast<int>(line - lines.begin());
    return row < rows ? 0 : row;
}

Content page_content(const View& view, PagePlace position, Area area) {
    Content content{{view.title}};
    // A banner's letters are pictures, and the first thing to go; its words stand here too.
    const auto* banner = view.page.empty() ? nullptr : std::get_if<Banner>(view.page.data());
    if (banner != nullptr && view.board)
        content.headings.push_back(banner->text);

    const auto notices = first_rows(notice_lines(view, area.columns), area.rows / 2, area.columns);
    const int rows = area.rows - length_of(notices);
    const Area room{area.columns, rows, area.unicode};
    const auto choices = choices_on(view.page);
    Lines lines;
    int wanted = position.scroll;
    if (const auto* home = home_on(view.page)) {
        const auto& cursor = choices.at(position.selected).key;
        auto drawn = home_lines(*home, cursor, room);
        lines = std::move(drawn.lines);
        wanted = home_scroll(lines, cursor, rows);
        if (!drawn.names_today && wanted == 0)
            content.headings.insert(content.headings.begin(), "Today");
    } else if (!view.columns.empty() && !choices.empty()) {
        lines = choice_table_lines(view.columns, choices, position.selected, room);
        content.corner =
            std::to_string(position.selected + 1) + " of " + std::to_string(choices.size());
    } else {
        lines = page_lines(page_of(view), position.selected, room);
        // Choices end their page, so the selected one is counted from the bottom.
        if (!choices.empty())
            wanted = length_of(lines) - rows - (length_of(choices) - 1 - position.selected);
    }
    content.max_scroll = std::max(0, length_of(lines) - rows);
    const int scroll = std::clamp(wanted, 0, content.max_scroll);
    lines.erase(lines.begin(), lines.begin() + scroll);
    if (content.max_scroll > 0)
        content.corner = scroll < content.max_scroll ? "more ↓" : "more ↑";
    content.lines = vertically_centred(lines, area.rows, rows);
    content.lines += notices;
    return content;
}

Line top_edge(Content content, int width) {
    Line corner;
    if (!content.corner.empty())
        corner.push_back({' ' + content.corner + ' ', Style::strong});
    const auto heading = [&] {
        return Line{{' ' + join(content.headings, " · ") + ' ', Style::title}};
    };
    while (content.headings.size() > 1 && width_of(heading() + corner) > width)
        content.headings.erase(content.headings.begin());
    const auto left = clipped(heading(), width - width_of(corner));
    return left + Line{{repeated("─", width - width_of(left + corner)), Style::frame}} + corner;
}

Lines framed(const Content& content, int width) {
    const auto edge = [](const std::string& text) { return Line{{text, Style::frame}}; };
    Lines lines{edge("┌─") + top_edge(content, width - 4) + edge("─┐")};
    for (const auto& line : content.lines)
        lines.push_back(edge("│ ") + padded(line, width - 4) + edge(" │"));
    lines.push_back(edge("└" + repeated("─", width - 2) + "┘"));
    return lines;
}

bool has_border(Area screen) {
    return screen.columns >= 60 && screen.rows >= 18;
}

Area inside_panel(Area screen, const Lines& status) {
    const int rows = screen.rows - length_of(status) - input_rows;
    if (has_border(screen))
        return {cabinet_width(screen) - 4, rows - 2, screen.unicode};
    return {cabinet_width(screen), rows - 1, screen.unicode};
}

} // namespace

bool is_playable(Area screen) {
    return screen.columns >= min_columns && screen.rows >= min_rows;
}

int cabinet_width(Area screen) {
    // The longest shipped word, in the biggest tiles.
    return std::min(screen.columns, 160);
}

Canvas canvas_for(const View& view, Area screen, const std::string& typed) {
    const auto inside = inside_panel(screen, status_lines(view, cabinet_width(screen)));
    return {inside, notice_lines(view, inside.columns), typed};
}

Frame frame_for(const View& view, Panel panel, PagePlace position, Area screen) {
    const int width = cabinet_width(screen);
    Frame frame{status_lines(view, width)};
    const auto inside = inside_panel(screen, frame.status);
    const auto content = view.screen == Screen::playing
                             ? board_content(view, std::move(panel), inside)
                             : page_content(view, position, inside);
    if (has_border(screen)) {
        frame.panel = framed(content, width);
    } else {
        frame.panel = {top_edge(content, width)};
        frame.panel += content.lines;
    }
    frame.max_scroll = content.max_scroll;
    frame.keys = key_bar(view, position.selected, content.max_scroll > 0, width);
    return frame;
}

Prompt prompt_for(const View& view, std::string before, std::string after, int width) {
    if (hides_entry(view))
        for (auto* text : {&before, &after})
            *text = repeated("●", length_of(graphemes(*text)));
    // A single key answers the final screen, so it has no mark to invite a whole line.
    const char* mark = view.screen == Screen::result ? "" : view.question.empty() ? ">" : " >";
    const Line label{{' ' + view.question + mark, Style::key}, spaces(1)};
    std::string_view shown = before;
    while (width_of(label) + display_width(shown) >= width - 1 && !shown.empty())
        shown.remove_prefix(graphemes(shown).front().size());
    return {clipped(label + Line{{std::string(shown) + after}}, width),
            width_of(label) + display_width(shown)};
}

Lines too_small_notice(Area screen) {
    const auto needed = std::to_string(min_columns) + 'x' + std::to_string(min_rows);
    auto lines = wrapped({{"Too small. Paused until the window is " + needed + '.', Style::advice}},
                         screen.columns);
    lines.resize(std::min(length_of(lines), screen.rows));
    return lines;
}

} // namespace lexicade::layout
