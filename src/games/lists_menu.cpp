#include "lexicade/games/lists_menu.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/learn/list_items.hpp"
#include "lexicade/games/preview/opener.hpp"
#include "lexicade/games/vocab/options.hpp"
#include "lexicade/quiz/meanings.hpp"
#include "lexicade/study/follow.hpp"
#include "lexicade/study/pace.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {
namespace {

/// Its forward cards have been followed. A list that cannot be reversed still needs its menu, to
/// turn it back.
Page list_summary(Context& context, Progress& progress, const ListId& list, Now now) {
    const Date day = now.study_day();
    try {
        if (list.reversed)
            context.store.remember(follow_list(progress, context.catalogue, list), now);
        const auto counts = count_list(progress, context.catalogue, list, day);
        return {Text{title_of(list) + ": " + describe(counts) + '.', Tone::strong},
                Text{describe_pace(progress, counts, day)}};
    } catch (const std::runtime_error& cause) {
        return {Text{std::string("Sorry, ") + cause.what() + '.', Tone::advice}};
    }
}

std::vector<MenuItem> game_items(Context& context, const ListId& list) {
    const auto game = [&](const GameOptions& options) {
        auto spec = context.new_spec(vocab::game_id, list);
        spec.options = options;
        return spec;
    };
    return {{{"p", "Play", "Against the clock"}, game({})},
            {{"n", "No clues", "By the letters alone"}, game({{vocab::no_clues_option, ""}})},
            {{"d", "Dictation", "Play, and hear each word"}, game({{listen_option, ""}})},
            {{"t", "Test", "One try, no letters"}, game({{vocab::test_option, ""}})}};
}

Menu list_menu(Context& context, ListId list, Now now) {
    auto progress = read_progress(context.store);
    context.store.remember(follow_list(progress, context.catalogue, list), now);
    const bool can_turn = !quiz::has_definitions(context.catalogue.list(list).entries);
    list.reversed = can_turn && context.settings.reversed;

    Menu menu{title_of(list), list_summary(context, progress, list, now),
              learn::lesson_items(context, list)};
    std::ranges::move(game_items(context, list), std::back_inserter(menu.items));
    auto turned = context.settings;
    turned.reversed = !turned.reversed;
    if (can_turn)
        menu.items.push_back(
            {{"r", "Direction", list.reversed ? "Type the meaning" : "Type the word"}, turned});
    std::ranges::move(learn::setting_items(context, progress.settings(), list, now.study_day()),
                      std::back_inserter(menu.items));
    if (list.kind == ListId::Kind::file)
        menu.items.push_back({{"g", "Reading", "See or change its columns"},
                              preview::before(context.new_spec(learn_id, list))});
    return menu;
}

/// Those that have been played, are still where they were, and have not been kept by name since.
std::vector<ListId> played_files(Store& store) {
    const auto progress = read_progress(store, Words::skipped);
    std::vector<ListId> files;
    for (const auto& [file, reading] : progress.readings())
        if (std::error_code error;
            (progress.lists().contains(file) || progress.lists().contains(file.turned())) &&
            std::filesystem::exists(file.name, error))
            files.push_back(file);
    return files;
}

Menu lists_menu(Context& context, Now /*now*/) {
    Menu menu{.title = "Lists", .narrows = true};
    const auto add = [&](const ListId& list, std::string_view detail) {
        menu.items.push_back(
            {{std::to_string(menu.items.size() + 1), title_of(list), std::string(detail)},
             [list](Context& later, Now now) { return list_menu(later, list, now); }});
    };
    const auto named = context.catalogue.named().all();
    for (const auto& list : named)
        add(list, list.kind == ListId::Kind::of_class ? "The class's list" : "Your own list");
    for (const auto& list : shipped_lists)
        add(id_of(list), list.use);
    for (const auto& file : played_files(context.store))
        add(file, "A file that you have played");
    menu.items.push_back(
        {{std::to_string(menu.items.size() + 1), "Add a file", "A deck or list of your own"},
         [](Context& later, Now) {
             return preview::add_file_menu(later, later.new_spec(learn_id, {}));
         }});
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
