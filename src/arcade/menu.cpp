#include "lexicade/arcade/menu.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade {
namespace {

bool starts(const MenuItem& item, const LastPlayed& last) {
    const auto* spec = std::get_if<GameSpec>(&item.target);
    return spec != nullptr && (last.game.empty() || last.game == spec->game) &&
           spec->named_list().value_or(last.list) == last.list && item.resumable == last.resumable;
}

int place_of_game(const std::vector<MenuItem>& items, const LastPlayed& last) {
    const auto found =
        std::ranges::find_if(items, [&](const auto& item) { return starts(item, last); });
    return found == items.end() ? 0 : static_cast<int>(found - items.begin());
}

Menu scores_report(Context& context, Now /*now*/) {
    return {"Scores", scores_page(context)};
}

Menu stats_report(Context& context, Now now) {
    return {"Stats", stats_page(context, now)};
}

} // namespace

Menu main_menu(Context& context, Now now) {
    const auto overview = read_overview(context.store);
    Menu menu{"Menu", {Banner{"Lexicade", Tone::festive}}};
    for (const auto& kind : game_kinds())
        if (kind.menu_items != nullptr)
            for (auto& item : kind.menu_items(context, overview, now))
                menu.items.emplace_back(std::move(item)).choice.group = kind.menu_group;
    menu.items.push_back({{"s", "Scores", "", "Arcade"}, scores_report});
    menu.items.push_back({{"t", "Stats", "", "Arcade"}, stats_report});
    menu.items.push_back({{"q", "Quit", "", "Arcade"}, Quit{}});
    if (overview.last_played)
        menu.first_choice = place_of_game(menu.items, *overview.last_played);
    return menu;
}

Page menu_help_page() {
    Page page;
    for (const auto& kind : game_kinds())
        if (kind.about != nullptr)
            page.emplace_back(kind.about());
    page.emplace_back(Text{"In a game, ? gives its rules. The manual is 'man lexicade'."});
    return page;
}

Page stats_page(Context& context, Now now) {
    const auto overview = read_overview(context.store);
    Page page;
    for (const auto& kind : game_kinds())
        if (kind.stats != nullptr)
            page += kind.stats(context, overview, now);
    return page;
}

Page scores_page(Context& context) {
    const auto history = context.store.history();
    Page page;
    for (const auto& table : all_tables(context.store))
        if (const auto top_ten = context.store.top_ten(table); !top_ten.empty())
            page.emplace_back(top_ten_table(table_title(context, history, table), top_ten));
    if (page.empty())
        page.emplace_back(Text{"No scores yet. The first mark sets a record."});
    return page;
}

std::vector<std::string> all_tables(Store& store) {
    std::vector<std::string> tables;
    for (const auto& kind : game_kinds())
        if (kind.main_tables != nullptr)
            for (auto& table : kind.main_tables())
                tables.push_back(std::move(table));
    for (auto& table : store.tables())
        if (std::ranges::count(tables, table) == 0)
            tables.push_back(std::move(table));
    return tables;
}

std::string table_title(Context& context, const History& history, const std::string& table) {
    for (const auto& kind : game_kinds())
        if (kind.table_title != nullptr)
            if (auto title = kind.table_title(context, history, table))
                return *title;
    return table;
}

Table top_ten_table(std::string title, const std::vector<Score>& top_ten,
                    std::size_t highlighted_rank) {
    using Align = Column::Align;
    Table shown{std::move(title),
                {{"#", Align::right},
                 {"Name"},
                 {"Marks", Align::right},
                 {"Time", Align::right},
                 {"Date", Align::left, true}}};
    for (std::size_t rank = 0; rank < top_ten.size(); ++rank) {
        const auto& score = top_ten[rank];
        const auto number = std::to_string(rank + 1);
        shown.rows.push_back(
            {{number, score.name, std::to_string(score.marks),
              format_thousandths(score.time.count(), 1) + 's', format_date(score.date)},
             "Number " + number + " is " + score.name + ", with " + describe(score) + " on " +
                 format_date(score.date) + '.',
             rank == highlighted_rank});
    }
    return shown;
}

} // namespace lexicade
