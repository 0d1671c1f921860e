#include "lexicade/layout/result.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/blocks.hpp"
#include "lexicade/layout/font.hpp"
#include "lexicade/layout/laps.hpp"
#include "lexicade/layout/page_layout.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace lexicade::layout {
namespace {

constexpr int wide_enough = 60;
constexpr int widest_tabs = 96;

struct ResultForm {
    /// With no font, the headline and the number are ordinary text.
    std::optional<FontSize> headline;
    std::optional<FontSize> number;
    /// With none, the laps are left out.
    int bar_rows;
    /// From 0 for no blank rows, to 3 for one between every two parts.
    int spacing;
};

// From the roomiest to the tightest.
constexpr std::array<ResultForm, 16> result_forms{{
    {FontSize::large, FontSize::large, 6, 3},
    {FontSize::medium, FontSize::large, 4, 3},
    {FontSize::medium, FontSize::medium, 4, 3},
    {FontSize::medium, FontSize::medium, 2, 3},
    {FontSize::medium, FontSize::medium, 2, 2},
    {FontSize::medium, FontSize::medium, 2, 1},
    {FontSize::medium, std::nullopt, 2, 1},
    {FontSize::medium, std::nullopt, 2, 0},
    {std::nullopt, FontSize::large, 2, 2},
    {std::nullopt, FontSize::large, 2, 1},
    {std::nullopt, FontSize::medium, 2, 1},
    {std::nullopt, std::nullopt, 2, 1},
    {std::nullopt, FontSize::medium, 2, 0},
    {std::nullopt, FontSize::medium, 0, 0},
    {std::nullopt, std::nullopt, 2, 0},
    {std::nullopt, std::nullopt, 0, 0},
}};

struct ResultParts {
    Banner headline;
    Scorecard card;
    /// What stands before the first tab.
    Page notes;
    std::vector<Tab> tabs;
    std::vector<Page> contents;
};

ResultParts parts_of(const Page& page) {
    ResultParts parts;
    for (const auto& block : page) {
        const auto* text = std::get_if<Text>(&block);
        if (const auto* banner = std::get_if<Banner>(&block)) {
            parts.headline = *banner;
        } else if (const auto* card = std::get_if<Scorecard>(&block)) {
            parts.card = *card;
        } else if (const auto* tab = std::get_if<Tab>(&block)) {
            parts.tabs.push_back(*tab);
            parts.contents.emplace_back();
        } else if (text == nullptr || !text->plain_only) {
            (parts.tabs.empty() ? parts.notes : parts.contents.back()).push_back(block);
        }
    }
    return parts;
}

Lines figure_lines(const std::vector<Figure>& figures, int width) {
    Lines labels;
    Lines values;
    Lines details;
    for (const auto& figure : figures) {
        labels.push_back({{figure.label, Style::faint}});
        values.push_back({{figure.value, Style::strong}});
        details.push_back({{figure.detail, Style::faint}});
    }
    const auto brief = side_by_side(labels, values, 2);
    const auto full = side_by_side(brief, details, 2);
    return width_of(full) <= width ? full : brief;
}

Line headline_text(const Banner& headline) {
    const bool cheers = headline.tone == Tone::festive;
    return {{cheers ? "*** " + headline.text + " ***" : headline.text, style_for(headline.tone)}};
}

/// The frame has the headline too, so a small window spends no row on it.
bool has_headline(const ResultForm& form, int width) {
    return form.headline || form.spacing > 0 || width >= wide_enough;
}

Lines number_lines(const Scorecard& card, std::optional<FontSize> font) {
    const auto number = std::to_string(card.number);
    if (!font)
        return {{{number, Style::strong}, {' ' + card.caption}}};
    const auto digits = big_text({number, Tone::normal}, *font);
    const Line caption{{card.caption, Style::faint}};
    const int width = std::max(width_of(digits), width_of(caption));
    auto lines = centred_as_block(digits, width);
    return lines += each_centred({caption}, width);
}

/// The number, with the figures beside it.
Lines scorecard_lines(const ResultParts& parts, const ResultForm& form, int width) {
    const auto left = number_lines(parts.card, form.number);
    const int gap = width >= wide_enough ? 6 : 4;
    auto figures = figure_lines(parts.card.figures, width - width_of(left) - gap);
    if (!has_headline(form, width) && parts.headline.tone == Tone::festive)
        figures.insert(figures.begin(), headline_text(parts.headline));
    const int spare = std::max(length_of(left) - 1 - length_of(figures), 0);
    figures.insert(figures.begin(), spare / 2, Line{});
    return side_by_side(left, figures, gap);
}

Line tab_bar(const std::vector<Tab>& tabs, int width) {
    int spare = width;
    for (const auto& tab : tabs)
        spare -= width_of(Line{{tab.title}}) + 2;
    const Span rule{repeated("─", std::clamp(spare / length_of(tabs), 0, 2)), Style::frame};
    Line line;
    int number = 0;
    for (const auto& tab : tabs) {
        const Line title{{' ' + tab.title + ' ', tab.chosen ? Style::selected : Style::normal}};
        line = line + Line{rule} + clickable(title, "/tab " + std::to_string(++number));
    }
    line.push_back({repeated("─", width - width_of(line)), Style::frame});
    return clipped(line, width);
}

Line without_padding(Line line) {
    if (!line.empty() && trim(line.back().text).empty() && line.back().style != Style::selected)
        line.pop_back();
    return line;
}

/// The tab's title stands in for the caption of its table or its glossary.
Lines tab_block_lines(Block block, Area area) {
    if (const auto* text = std::get_if<Text>(&block))
        return wrapped({{text->text, style_for(text->tone)}}, area.columns);
    if (auto* glossary = std::get_if<Glossary>(&block))
        glossary->caption.clear();
    auto* table = std::get_if<Table>(&block);
    if (table == nullptr)
        return block_lines(block, area.columns);
    // Only a table with a caption can be folded.
    table->caption = "-";
    auto lines = table_lines(*table, area.columns);
    // A last column that is too long for the window is better cut short than left out.
    constexpr int room_worth_using = 24;
    if (lines.size() == table->rows.size() + 2 &&
        width_of(lines) + room_worth_using <= area.columns) {
        lines = table_lines(*table, std::numeric_limits<int>::max());
        for (auto& line : lines)
            line = clipped(without_padding(line), area.columns);
    }
    if (auto folded = folded_table_lines(*table, area.columns);
        length_of(lines) - 1 > area.rows && length_of(folded) - 1 <= area.rows)
        lines = std::move(folded);
    return {lines.begin() + 1, lines.end()};
}

Lines tab_lines(const Page& content, Area area) {
    Lines tight;
    Lines spaced;
    for (const auto& block : content) {
        const auto lines = tab_block_lines(block, area);
        spaced.resize(spaced.size() + (spaced.empty() ? 0 : 1));
        spaced += lines;
        tight += lines;
    }
    return length_of(spaced) <= area.rows ? spaced : tight;
}

/// All that is the same whichever tab is chosen, centred in the area.
Lines result_head(const ResultParts& parts, const ResultForm& form, Area area) {
    const int width = area.columns;
    Lines lines;
    const auto add = [&](const Lines& part, int spacing_for_gap) {
        if (!lines.empty() && !part.empty() && form.spacing >= spacing_for_gap)
            lines.emplace_back();
        lines += centred_as_block(part, width);
    };
    if (form.headline)
        add(big_text(parts.headline, *form.headline), 0);
    else if (has_headline(form, width))
        add({headline_text(parts.headline)}, 0);
    add(scorecard_lines(parts, form, width), 2);
    // One bar has nothing to be compared with.
    if (form.bar_rows > 0 && parts.card.laps.size() > 1)
        add(lap_lines(parts.card.laps, {width, form.bar_rows, area.unicode}), 2);
    Lines notes;
    for (const auto& note : parts.notes)
        notes += block_lines(note, width);
    add(each_centred(notes, width_of(notes)), 1);
    if (!parts.tabs.empty()) {
        add({tab_bar(parts.tabs, std::min(width, widest_tabs))}, 1);
        lines.resize(lines.size() + (form.spacing > 2 ? 1 : 0));
    }
    if (form.spacing > 1 || form.headline)
        lines.insert(lines.begin(), Line{});
    return lines;
}

int longest_tab(const ResultParts& parts, Area area) {
    int rows = 0;
    for (const auto& content : parts.contents)
        rows = std::max(rows, length_of(tab_lines(content, area)));
    return rows;
}

} // namespace

Lines result_lines(const Page& page, Area area) {
    constexpr int widest_column = 112;
    const auto parts = parts_of(page);
    const int width = std::min(area.columns - 2, widest_column);
    const int tab_width = std::min(width, widest_tabs) - (width >= wide_enough ? 6 : 0);
    int rows_for_tabs = std::min(longest_tab(parts, {tab_width, 0}), std::max(area.rows / 3, 3));
    for (std::size_t tab = 0; tab < parts.tabs.size(); ++tab)
        if (parts.tabs[tab].wanted_whole)
            rows_for_tabs =
                std::max(rows_for_tabs, length_of(tab_lines(parts.contents[tab], {tab_width, 0})));

    Lines lines;
    for (const auto& form : result_forms) {
        if (!area.unicode && (form.headline == FontSize::medium || form.number == FontSize::medium))
            continue;
        lines = result_head(parts, form, {width, area.rows, area.unicode});
        if (length_of(lines) + rows_for_tabs <= area.rows && width_of(lines) <= width)
            break;
    }

    const Area below{tab_width, std::max(area.rows - length_of(lines), 0)};
    const auto least_rows = lines.size() + std::min(longest_tab(parts, below), below.rows);
    for (std::size_t tab = 0; tab < parts.tabs.size(); ++tab)
        if (parts.tabs[tab].chosen)
            lines += indented(tab_lines(parts.contents[tab], below), (width - tab_width) / 2);
    lines.resize(std::max(lines.size(), least_rows));
    for (auto& line : lines)
        line = clipped(line, width);
    return indented(std::move(lines), (area.columns - width) / 2);
}

} // namespace lexicade::layout
