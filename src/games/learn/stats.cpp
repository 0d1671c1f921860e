#include "lexicade/games/learn/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/learn/summary.hpp"
#include "lexicade/layout/line.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>

namespace lexicade::learn {
namespace {

using namespace layout;

constexpr std::array<const char*, step_count> step_symbols{"▁", "▂", "▃", "▅", "▆"};

/// From 0 for Monday.
unsigned weekday_of(Date date) {
    return std::chrono::weekday(date).iso_encoding() - 1;
}

/// Each part that has a word gets a cell, so that the first day's work shows among a thousand.
Line progress_bar(const ListCounts& counts, int width) {
    int parts = (counts.known > 0 ? 1 : 0) + (counts.unseen > 0 ? 1 : 0);
    for (const int words : counts.learning_by_step)
        parts += words > 0 ? 1 : 0;
    const long long shared_cells = width - parts;
    long long words_so_far = 0;
    Line line;
    const auto add = [&](const char* symbol, int words, Style style) {
        const auto start = shared_cells * words_so_far / counts.words();
        words_so_far += words;
        const auto cells = shared_cells * words_so_far / counts.words() - start + 1;
        if (words > 0)
            line.push_back({repeated(symbol, static_cast<int>(cells)), style});
    };
    add("█", counts.known, Style::good);
    for (auto step = step_count; step-- > 0;)
        add(step_symbols.at(step), counts.learning_by_step.at(step), Style::advice);
    add("·", counts.unseen, Style::faint);
    return line;
}

Lines list_lines(const ListCounts& counts, int width) {
    const Line title{{title_of(counts.list), Style::strong}};
    const Line figures{{"█ ", Style::good},
                       {std::to_string(counts.known) + " known  "},
                       {"▃ ", Style::advice},
                       {std::to_string(counts.learning()) + " learning  "},
                       {std::to_string(counts.unseen) + " unseen", Style::faint}};
    const int title_width = width - width_of(figures);
    if (width_of(title) < title_width)
        return {padded(title, title_width) + figures, progress_bar(counts, width)};
    Lines lines{clipped(title, width), progress_bar(counts, width)};
    return lines += wrapped(figures, width);
}

std::string tell_list(const ListCounts& counts) {
    std::vector<std::string> steps;
    for (std::size_t step = 0; step < step_count; ++step)
        if (const int words = counts.learning_by_step.at(step); words > 0)
            steps.push_back(std::to_string(words) + " on step " + std::to_string(step));
    return title_of(counts.list) + ": " + std::to_string(counts.known) + " known, " +
           std::to_string(counts.learning()) + " being learnt" +
           (steps.empty() ? "" : " (" + join(steps, ", ") + ')') + ", " +
           std::to_string(counts.unseen) + " unseen.";
}

Drawing lists_drawing(const std::vector<ListCounts>& lists) {
    Drawing drawing;
    for (const int width : {66, 56, 38}) {
        Lines lines{{{"Your words", Style::title}}};
        for (const auto& counts : lists)
            lines += list_lines(counts, width);
        drawing.forms.push_back(std::move(lines));
    }
    for (const auto& counts : lists)
        drawing.sentences.push_back(tell_list(counts));
    return drawing;
}

Lines calendar_lines(const std::set<Date>& practised, Date today) {
    constexpr int weeks = 4;
    Lines lines{{{"Mo Tu We Th Fr Sa Su", Style::faint}}};
    auto day = today - std::chrono::days(weekday_of(today) + 7 * (weeks - 1));
    for (; day <= today; day += std::chrono::days(1)) {
        if (weekday_of(day) == 0)
            lines.emplace_back();
        lines.back().push_back(practised.contains(day) ? Span{" ■ ", Style::good}
                                                       : Span{" · ", Style::faint});
    }
    return lines;
}

Lines week_lines(const std::array<int, 7>& due, Date today) {
    constexpr int column_width = 5;
    const auto cell = [](const std::string& text, Style style) {
        return Line{spaces(column_width - length_of(text)), {text, style}};
    };
    constexpr int bar_rows = 3;
    const int most = std::max(1, std::ranges::max(due));
    Lines lines(bar_rows + 2);
    for (std::size_t day = 0; day < due.size(); ++day) {
        const int height = (due.at(day) * bar_rows + most - 1) / most;
        for (int row = 0; row < bar_rows; ++row)
            lines[row].push_back({height >= bar_rows - row ? "  ███" : "     ", Style::advice});
        lines[bar_rows] = lines[bar_rows] + cell(std::to_string(due.at(day)), Style::normal);
        const auto name = weekday_name(today + std::chrono::days(day)).substr(0, 3);
        lines.back() = lines.back() + cell(day == 0 ? "Today" : name, Style::faint);
    }
    return lines;
}

Drawing days_drawing(const Overview& overview, Date today) {
    const auto& practised = overview.days_practised;
    const auto streak = count_of(days_in_a_row(practised, today), "day") + " in a row";
    const auto due = due_in_week(overview.progress, today);
    Lines calendar{{{streak, Style::title}}};
    calendar += calendar_lines(practised, today);
    Lines week{{{"Due in the coming week", Style::title}}};
    week += week_lines(due, today);

    Drawing drawing{{side_by_side(calendar, week, 10)}};
    calendar.emplace_back();
    drawing.forms.push_back(calendar += week);
    std::vector<std::string> days;
    for (std::size_t day = 0; day < due.size(); ++day)
        days.push_back(std::to_string(due.at(day)) + ' ' +
                       (day == 0 ? "today" : days_from_now(static_cast<long long>(day))));
    drawing.sentences = {"You have practised on " + streak + '.',
                         "Words due: " + join(days, ", ") + '.'};
    return drawing;
}

} // namespace

Drawing lesson_progress(const Overview& overview, Now now) {
    const auto& list = overview.progress.lesson_list();
    const auto counts =
        list ? count_unread_list(overview.progress, *list, now.study_day()) : std::nullopt;
    if (!counts || counts->unseen == counts->words())
        return {};
    const Line known{{' ' + std::to_string(counts->known) + " known", Style::good}};
    const auto both =
        known + Line{{", ", Style::faint},
                     {std::to_string(counts->learning()) + " learning", Style::advice}};
    Drawing drawing{.sentences = {title_of(*list) + ": " + describe(*counts) + '.'}};
    constexpr int shortest_bar = 12;
    for (const int width : {120, 72, 56, 40}) {
        const auto title =
            clipped({{' ' + title_of(*list), Style::title}}, width / 2) + Line{spaces(1)};
        const bool both_fit = width_of(title + both) + shortest_bar < width;
        const auto figures = (both_fit ? both : known) + Line{spaces(1)};
        drawing.forms.push_back(
            {title + progress_bar(*counts, width - width_of(title + figures)) + figures});
    }
    return drawing;
}

Page stats_page(Context& context, const Overview& overview, Now now) {
    auto followed = overview;
    follow_lists(followed.progress, context.catalogue);
    const auto lists = count_lists(followed.progress, context.catalogue, now.study_day());
    if (lists.empty())
        return {};
    return {lists_drawing(lists), days_drawing(followed, now.study_day())};
}

} // namespace lexicade::learn
