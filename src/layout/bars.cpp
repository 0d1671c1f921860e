#include "lexicade/layout/bars.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/targets.hpp"

#include <algorithm>

namespace lexicade::layout {
namespace {

/// As many as the narrowest screen holds side by side, without their meters.
constexpr std::size_t most_counters_in_narrow_row = 3;

struct Slot {
    Line line;
    int width;
};

std::vector<Slot> slots_of(const std::vector<Counter>& counters, bool with_meters) {
    std::vector<Slot> slots;
    for (const auto& counter : counters) {
        Slot slot{{{counter.label + ' ', Style::strong},
                   {counter.value, counter.ticks ? Style::normal : Style::strong}},
                  counter.room};
        if (const auto& meter = counter.meter; meter && with_meters) {
            const int unlit = meter->cells.limit - meter->cells.value;
            const int going = meter->going.empty() ? 0 : std::min(unlit, 1);
            slot.line.push_back(spaces(1));
            slot.line.push_back({repeated(meter->symbol, meter->cells.value), meter->style});
            slot.line.push_back({repeated(meter->going, going), Style::bad});
            slot.line.push_back({repeated("·", unlit - going), Style::faint});
            slot.width += meter->room;
        }
        slots.push_back(std::move(slot));
    }
    return slots;
}

int spare_columns(const std::vector<Slot>& slots, int width) {
    int spare = width - 2;
    for (const auto& slot : slots)
        spare -= slot.width;
    return spare;
}

/// Each counter has a place of its own, so that none moves when another grows.
Line spread(const std::vector<Slot>& slots, int width) {
    const int gap = spare_columns(slots, width) / std::max(length_of(slots) - 1, 1);
    Line line{spaces(1)};
    int column = 1;
    for (const auto& slot : slots) {
        line = padded(line, column) + slot.line;
        column += slot.width + gap;
    }
    return clipped(line, width);
}

/// In columns of two, with the meters last so that they stand one above the other.
Lines spread_over_two_rows(std::vector<Counter> counters, int width) {
    std::stable_partition(counters.begin(), counters.end(),
                          [](const Counter& counter) { return !counter.meter; });
    std::vector<Slot> upper;
    std::vector<Slot> lower;
    for (const auto& slot : slots_of(counters, true))
        if (upper.size() == lower.size())
            upper.push_back(slot);
        else
            lower.push_back({slot.line, upper.back().width});
    return {spread(upper, width), spread(lower, width)};
}

KeyHints result_keys(const View& view) {
    KeyHints keys{view.answers};
    if (view.answers.empty())
        keys.full = {{"Esc or Enter", "go on"}};
    if (!view.share.empty())
        keys.full.push_back({copy_key, "copy"});
    keys.brief = keys.full;
    // Beside three answers and the hint to scroll, there is room for only one word each.
    if (keys.brief.size() > 2)
        for (auto& hint : keys.brief)
            hint.action.erase(0, hint.action.rfind(' ') + 1);
    // The prompt names it too.
    if (keys.brief.size() > 3)
        std::erase_if(keys.brief, [](const KeyHint& hint) { return hint.key == "n"; });
    if (view.tabs > 1) {
        keys.full.push_back({"Tab", "details"});
        keys.brief.push_back({"Tab", keys.brief.size() > 2 ? "" : "more"});
    }
    if (!view.answers.empty())
        keys.full.push_back({"?", "help"});
    return keys;
}

/// It stands before the last hint, which is help. In a narrow window, Esc makes room for it.
KeyHints with_say_key(KeyHints keys) {
    std::erase_if(keys.brief, [](const KeyHint& hint) { return hint.key == "Esc"; });
    for (auto* hints : {&keys.full, &keys.brief})
        if (!hints->empty() && hints->back().key == "?")
            hints->insert(hints->end() - 1, {say_key, "say"});
    return keys;
}

KeyHints keys_for(const View& view, int selected) {
    const KeyHint help{"?", "help"};
    switch (view.screen) {
    case Screen::opening:
        return {};
    case Screen::menu:
        return {{{"←↑↓→", "move"}, {"Enter", "or its key: choose"}, help, {"q", "quit"}},
                {{"↑↓", "move"}, {"Enter", "choose"}, help, {"q", "quit"}}};
    case Screen::submenu:
        if (view.narrows)
            return {{{"Type", "to narrow"}, {"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}},
                    {{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}}};
        return {{{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}}};
    case Screen::field:
        if (view.completes)
            return {{{"Tab", "complete"}, {"Enter", "open"}, {"Esc", "back"}}};
        return {{{"Enter", "save"}, {"Esc", "back"}}};
    case Screen::introduction:
        return {{{"Enter", "start"}, {"Esc", "back"}, help}, {{"Enter", "start"}, {"Esc", "back"}}};
    case Screen::playing:
        return view.can_speak ? with_say_key(view.board->keys) : view.board->keys;
    case Screen::paused:
        if (selected > 0)
            return {{{"Esc", "resume"}, {"Enter or q", "leave"}, help}};
        return {{{"Esc or Enter", "resume"}, {"q", "leave"}, help}};
    case Screen::name:
        return {{{"Enter", "save"}, {"Esc", "keep the name offered"}}, {{"Enter", "save"}}};
    case Screen::result:
        return result_keys(view);
    default:
        return {{{"Esc or Enter", "back"}}};
    }
}

Line key_line(std::vector<KeyHint> keys, bool scrolls, int gap) {
    if (scrolls)
        keys.push_back({"↑↓", keys.size() > 2 && gap < 3 ? "" : "scroll"});
    Line line;
    for (const auto& hint : keys) {
        line.push_back(spaces(line.empty() ? 1 : gap));
        line = line + clickable({{hint.key, Style::key},
                                 {hint.action.empty() ? "" : ' ' + hint.action, Style::faint}},
                                click_on_hint(hint.key));
    }
    return line;
}

} // namespace

Counter marks_counter(int marks) {
    return {"Marks", std::to_string(marks), 11};
}

Counter chances_counter(Gauge chances, int most_cells, std::string going) {
    constexpr int few = 2;
    const int cells = std::min(chances.limit, most_cells);
    const int lit = (chances.value * cells + chances.limit - 1) / chances.limit;
    return {.label = "Chances",
            .value = std::to_string(chances.value),
            .room = 12,
            .meter = Meter{"■",
                           {lit, cells},
                           chances.value > few ? Style::good : Style::bad,
                           most_cells,
                           std::move(going)},
            .only_in_play = true};
}

Counter time_counter(Milliseconds time) {
    return {"Time", std::to_string(whole_seconds(time)) + 's', 10, std::nullopt, true};
}

Lines status_bar(const View& view, int width) {
    if (!view.board) {
        Line motto{{"a word arcade", Style::faint}};
        if (const auto* home = home_on(view.page); home != nullptr && !home->streak.empty())
            motto = {{home->streak, Style::strong}};
        return {spread({{{{"Lexicade", Style::title}}, 8}, {motto, width_of(motto)}}, width)};
    }
    auto counters = view.board->counters;
    if (scorecard_on(view.page) != nullptr)
        std::erase_if(counters, [](const Counter& counter) { return counter.only_in_play; });
    if (const auto slots = slots_of(counters, true); spare_columns(slots, width) >= 2)
        return {spread(slots, width)};
    if (counters.size() <= most_counters_in_narrow_row)
        return {spread(slots_of(counters, false), width)};
    return spread_over_two_rows(counters, width);
}

Line key_bar(const View& view, int selected, bool scrolls, int width) {
    const auto keys = keys_for(view, selected);
    scrolls = scrolls && choices_on(view.page).empty();
    for (const int gap : {4, 3, 2})
        if (auto roomy = key_line(keys.full, scrolls, gap); width_of(roomy) < width)
            return roomy;
    return clipped(key_line(keys.brief.empty() ? keys.full : keys.brief, scrolls, 2), width);
}

} // namespace lexicade::layout
