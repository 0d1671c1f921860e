#include "lexicade/arcade/menu.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/study/counts.hpp"

#include <algorithm>

namespace lexicade {
namespace {

bool starts(const MenuItem& item, const LastPlayed& last) {
    const auto* spec = std::get_if<GameSpec>(&item.target);
    return spec != nullptr && (last.game.empty() || last.game == spec->game) &&
           spec->named_list().value_or(last.list) == last.list && item.resumable == last.resumable;
}

/// A newcomer starts on the first game. Anyone else starts on what today still holds, or else
/// where they last played.
std::string first_key(const HomeScreen& home, const std::vector<MenuItem>& items,
                      const std::optional<LastPlayed>& last) {
    if (last) {
        const auto task = std::ranges::find(home.today, Task::to_do, &Choice::task);
        if (task != home.today.end())
            return task->key;
        for (const auto& item : items)
            if (starts(item, *last))
                return item.choice.key;
    }
    return home.games.front().choices.front().key;
}

/// Where a game's choices stand, unless they are today's.
Choices& place_on(HomeScreen& home, const GameKind& kind) {
    if (kind.card.empty())
        return home.others;
    const auto card = std::ranges::find(home.games, kind.card, &GameCard::name);
    if (card != home.games.end())
        return card->choices;
    return home.games.emplace_back(GameCard{std::string(kind.card), kind.emblem}).choices;
}

Menu scores_report(Context& context, Now /*now*/) {
    return {"Scores", scores_page(context)};
}

Menu stats_report(Context& context, Now now) {
    return {"Stats", stats_page(context, now)};
}

Menu menu_from(const Overview& overview, Context& context, Now now) {
    HomeScreen home{{"Lexicade", Tone::festive}};
    if (const int days = days_in_a_row(overview.days_practised, now.study_day()); days > 0)
        home.streak = count_of(days, "day") + " in a row";

    Menu menu{weekday_name(now.today) + ' ' + date_in_words(now.today, now.today)};
    std::multimap<int, Choice> today;
    for (const auto& kind : game_kinds()) {
        if (kind.progress != nullptr)
            home.progress = kind.progress(overview, now);
        if (kind.menu_items == nullptr)
            continue;
        for (auto& item : kind.menu_items(context, overview, now)) {
            if (item.choice.task == Task::none)
                place_on(home, kind).push_back(item.choice);
            else
                today.emplace(kind.place_today, item.choice);
            menu.items.push_back(std::move(item));
        }
    }
    for (auto& placed : today)
        home.today.push_back(std::move(placed.second));
    for (const MenuItem& item : {MenuItem{{"s", "Scores", "Every top ten"}, scores_report},
                                 MenuItem{{"t", "Stats", "How you stand"}, stats_report},
                                 MenuItem{{"q", "Quit"}, Quit{}}}) {
        home.others.push_back(item.choice);
        menu.items.push_back(item);
    }

    const auto choices = home.choices();
    const auto first =
        std::ranges::find(choices, first_key(home, menu.items, overview.last_played), &Choice::key);
    menu.first_choice = static_cast<int>(first - choices.begin());
    menu.page.emplace_back(std::move(home));
    return menu;
}

} // namespace

Menu main_menu(Context& context, Now now) {
    return menu_from(read_overview(context.store), context, now);
}

Menu main_menu_outline(Context& context, Now now) {
    auto menu = menu_from({}, context, now);
    auto& home = std::get<HomeScreen>(menu.page.front());
    for (auto* choices : {&home.today, &home.others})
        for (auto& choice : *choices)
            choice = {choice.key, choice.label};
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
