#include "lexicade/games/lists_menu.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/options.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <stdexcept>

namespace lexicade {
namespace {

/// A list that cannot be reversed still needs its menu, to turn it back.
Text list_summary(Context& context, const ListId& list, Date day) {
    context.catalogue.list(list.forwards());
    try {
        auto progress = read_progress(context.store);
        follow_list(progress, context.catalogue, list);
        return {title_of(list) + ": " +
                    describe(count_list(progress, context.catalogue, list, day)) + '.',
                Tone::strong};
    } catch (const std::runtime_error& cause) {
        return {std::string("Sorry, ") + cause.what() + '.', Tone::advice};
    }
}

Menu list_menu(Context& context, ListId list, Date day) {
    list.reversed = context.settings.reversed;
    auto game = context.new_spec(vocab::game_id, list);
    game.options.erase(vocab::no_clues_option);
    auto without_clues = game;
    without_clues.options.emplace(vocab::no_clues_option, "");
    auto test = game;
    test.options.emplace(vocab::test_option, "");
    auto turned = context.settings;
    turned.reversed = !turned.reversed;

    return {title_of(list),
            {list_summary(context, list, day)},
            {{{"l", "Learn", "A lesson, with no clock"}, context.new_spec(learn_id, list)},
             {{"p", "Play", "Against the clock"}, game},
             {{"n", "No clues", "By the letters alone"}, without_clues},
             {{"t", "Test", "One try, no letters"}, test},
             {{"r", "Direction", list.reversed ? "Type the meaning" : "Type the word"}, turned}}};
}

Menu lists_menu(Context& context, Now /*now*/) {
    Menu menu{.title = "Lists", .narrows = true};
    const auto add = [&](const ListId& list, std::string_view detail) {
        menu.items.push_back(
            {{std::to_string(menu.items.size() + 1), title_of(list), std::string(detail)},
             [list](Context& later, Now now) { return list_menu(later, list, now.study_day()); }});
    };
    const auto named = context.catalogue.named().all();
    for (const auto& list : named)
        add(list, list.kind == ListId::Kind::of_class ? "The class's list" : "Your own list");
    for (const auto& list : shipped_lists)
        add(id_of(list), list.use);
    if (named.empty() || named.back().kind == ListId::Kind::of_class)
        menu.page = {Text{"To add a list of your own, run 'lexicade lists add FILE'."}};
    return menu;
}

std::vector<MenuItem> lists_item(Context& /*context*/, const Overview& /*overview*/, Now /*now*/) {
    return {{{"i", "Lists", "Learn, play or test any list", {"Pick any list"}}, lists_menu}};
}

} // namespace

GameKind lists_kind() {
    return {.menu_items = lists_item};
}

} // namespace lexicade
