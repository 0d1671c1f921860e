#include "lexicade/layout/bars.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade::layout {
namespace {

constexpr int longest_gauge = 14;

Line counter(const char* label, const std::string& value) {
    return {{label + (' ' + value), Style::strong}};
}

Line gauge(const char* symbol, int lit, int cells, Style style) {
    return {spaces(1), {repeated(symbol, lit), style}, {repeated("·", cells - lit), Style::faint}};
}

Line chances_counter(Gauge chances) {
    constexpr int few = 2;
    const int cells = std::min(chances.limit, longest_gauge);
    const int lit = (chances.value * cells + chances.limit - 1) / chances.limit;
    return counter("Chances", std::to_string(chances.value)) +
           gauge("■", lit, cells, chances.value > few ? Style::good : Style::bad);
}

Line missed_counter(Gauge missed) {
    return counter("Missed", std::to_string(missed.value) + '/' + std::to_string(missed.limit)) +
           gauge("♥", missed.limit - missed.value, missed.limit, Style::bad);
}

struct Slot {
    Line line;
    int width;
};

/// Each counter has a place of its own, so that none moves when another grows.
Line spread(const std::vector<Slot>& slots, int width) {
    int spare = width - 2;
    for (const auto& slot : slots)
        spare -= slot.width;
    Line line{spaces(1)};
    int column = 1;
    for (const auto& slot : slots) {
        line = padded(line, column) + slot.line;
        column += slot.width + spare / (length_of(slots) - 1);
    }
    return clipped(line, width);
}

struct KeyHint {
    const char* key;
    const char* action;
    bool optional = false;
};

std::vector<KeyHint> playing_keys(const Board& board, int width) {
    if (holds_alternative<Deduction>(board.detail))
        return {{"Enter", "guess"},    {"+a -b", "note", true}, {"/hint", ""},
                {"/giveup", "", true}, {"Esc", "pause"},        {"?", "help"}};
    if (width < 60)
        return {{"Enter", "try"}, {"Tab", "flip"}, {"Esc", "pause"}, {"?", "help"}};
    return {{"Enter", "guess"}, {"flip or Tab", "next word"}, {"Esc", "pause"}, {"?", "help"}};
}

std::vector<KeyHint> keys_for(const View& view, int selected, int width) {
    switch (view.screen) {
    case Screen::menu:
        return {{"1-4", "play", true},
                {"↑↓", "move"},
                {"Enter", "choose"},
                {"?", "help"},
                {"q", "quit"}};
    case Screen::submenu:
        return {{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}};
    case Screen::record:
        return {{"Enter", "start"}, {"Esc", "back"}, {"?", "help", true}};
    case Screen::playing:
        return playing_keys(*view.board, width);
    case Screen::paused:
        if (selected > 0)
            return {{"Esc", "resume"}, {"Enter or q", "leave"}, {"?", "help"}};
        return {{"Esc or Enter", "resume"}, {"q", "leave"}, {"?", "help"}};
    case Screen::name:
        return {{"Enter", "save"}, {"Esc", "keep the name offered", true}};
    case Screen::result:
        return {{"y", "play again"}, {"n", "stop"}, {"?", "help", true}};
    default:
        return {{"Esc or Enter", "back"}};
    }
}

} // namespace

Lines status_bar(const View& view, int width) {
    if (!view.board) {
        const Line motto{{"a word arcade", Style::faint}};
        return {spread({{{{"Lexicade", Style::title}}, 8}, {motto, width_of(motto)}}, width)};
    }
    const auto& board = *view.board;
    const Slot marks{counter("Marks", std::to_string(board.marks)), 11};
    const Slot chances{chances_counter(board.chances), 12 + longest_gauge};
    // Unstyled digits keep a tick down to a few bytes.
    const Slot time{{{"Time ", Style::strong}, {std::to_string(view.seconds) + 's'}}, 10};
    if (!board.missed) {
        if (width >= 44)
            return {spread({marks, {chances.line, 22}, time}, width)};
        return {spread({marks, {counter("Chances", std::to_string(board.chances.value)), 12}, time},
                       width)};
    }
    const Slot missed{missed_counter(*board.missed), 17};
    if (width >= 68)
        return {spread({marks, chances, missed, time}, width)};
    return {spread({marks, chances}, width), spread({time, {missed.line, chances.width}}, width)};
}

Line key_bar(const View& view, int selected, bool scrolls, int width) {
    auto keys = keys_for(view, selected, width);
    if (scrolls && choices_on(view.page).empty())
        keys.push_back({"↑↓", "scroll"});
    Line line;
    for (const bool roomy : {true, false}) {
        line.clear();
        for (const auto& hint : keys) {
            if (hint.optional && !roomy)
                continue;
            const std::string action = hint.action;
            line.push_back(spaces(line.empty() ? 1 : (roomy ? 4 : 2)));
            line.push_back({hint.key, Style::key});
            line.push_back({action.empty() ? "" : ' ' + action, Style::faint});
        }
        if (width_of(line) < width)
            break;
    }
    return clipped(line, width);
}

} // namespace lexicade::layout
