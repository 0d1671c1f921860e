#include "lexicade/core/page.hpp"

#include <algorithm>

namespace lexicade {

const Scorecard* scorecard_on(const Page& page) {
    for (const auto& block : page)
        if (const auto* card = std::get_if<Scorecard>(&block))
            return card;
    return nullptr;
}

int count_tabs(const Page& page) {
    return static_cast<int>(std::ranges::count_if(
        page, [](const Block& block) { return holds_alternative<Tab>(block); }));
}

void choose_tab(Page& page, int tab) {
    int place = 0;
    for (auto& block : page)
        if (auto* each = std::get_if<Tab>(&block))
            each->chosen = place++ == tab;
}

} // namespace lexicade
