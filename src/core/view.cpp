#include "lexicade/core/view.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade {

bool takes_lines(const View& view) {
    if (view.screen == Screen::playing)
        return !view.board->takes_single_keys;
    return view.screen == Screen::name || view.screen == Screen::field ||
           (view.screen == Screen::submenu && view.narrows);
}

bool hides_entry(const View& view) {
    return view.screen == Screen::playing && view.board->hides_entry;
}

std::string status_sentence(const Board& board) {
    std::vector<std::string> parts;
    parts.reserve(board.counters.size());
    for (const auto& counter : board.counters)
        parts.push_back(counter.label + ' ' + counter.value);
    return join(parts, ", ") + '.';
}

std::string unsaved_sentence(const View& view) {
    return "Your progress is not saved: " + view.unsaved_cause;
}

Choices HomeScreen::choices() const {
    auto all = today;
    for (const auto& game : games)
        all.insert(all.end(), game.choices.begin(), game.choices.end());
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

const HomeScreen* home_on(const Page& page) {
    return page.empty() ? nullptr : std::get_if<HomeScreen>(page.data());
}

Choices choices_on(const Page& page) {
    if (const auto* home = home_on(page))
        return home->choices();
    for (const auto& block : page)
        if (const auto* choices = std::get_if<Choices>(&block))
            return *choices;
    return {};
}

Page& operator+=(Page& page, const Page& more) {
    page.insert(page.end(), more.begin(), more.end());
    return page;
}

} // namespace lexicade
