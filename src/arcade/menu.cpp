#include "lexicade/arcade/menu.hpp"

#include "lexicade/arcade/daily.hpp"
#include "lexicade/arcade/schedule.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade {
namespace {

std::string record_detail(Sitting& sitting, const std::string& table) {
    const auto top_ten = sitting.ledger.top_ten(table);
    if (top_ten.empty())
        return "No record yet";
    const auto& record = top_ten.front();
    return "Record " + std::to_string(record.marks) + " in " +
           std::to_string(record.time.count() / 1000) + "s by " + record.name;
}

std::string daily_detail(const History& history, Date today) {
    const auto game = first_try(history, cougars::default_length, today);
    const int streak = daily_streak(history, cougars::default_length, today);
    std::string detail = "Waiting for you";
    if (game)
        detail = game->won ? "Found in " + std::to_string(game->count) : "Not found today";
    return detail + (streak > 0 ? ", streak " + std::to_string(streak) : "");
}

std::string review_detail(const History& history, Date today) {
    const auto due = std::ranges::count_if(cards_in(history),
                                           [&](const Card& card) { return card.is_due(today); });
    return due == 0 ? "Nothing due" : count_of(due, "word") + " due";
}

struct MenuRow {
    std::string_view key;
    std::string label;
    std::function<std::string(const History&)> detail;
    /// Only games have this.
    std::function<Game()> open;
};

/// The table of games, and the menu's other rows.
std::vector<MenuRow> menu_rows(Sitting& sitting, Date today) {
    const auto record_of = [&sitting](const std::string& table) {
        return [&sitting, table](const History&) { return record_detail(sitting, table); };
    };
    const auto level_row = [&](std::string_view key, std::size_t level) {
        return MenuRow{key, level_label(level), record_of(level_table(sitting, level)),
                       [&sitting, level] { return open_level(sitting, level); }};
    };
    return {
        level_row("1", 0),
        level_row("2", 1),
        level_row("3", 2),
        {"4", "Cats and Cougars", record_of(cougars_table(cougars::default_length)),
         [&sitting, today] { return open_cougars(sitting, {}, today); }},
        {"d", "Daily word", [today](auto& history) { return daily_detail(history, today); },
         [&sitting, today] { return open_cougars(sitting, {.daily = today}, today); }},
        {menu_key::lengths, "More cougars", [](auto&) { return "3 to 7 letters, strict play"; }},
        {"r", "Review", [today](auto& history) { return review_detail(history, today); },
         [&sitting, today] { return open_review(sitting, today); }},
        {menu_key::scores, "Scores"},
        {menu_key::stats, "Stats"},
        {menu_key::quit, "Quit"},
    };
}

} // namespace

Page menu_page(Sitting& sitting, Date today) {
    const auto history = sitting.ledger.history();
    Choices choices;
    for (const auto& row : menu_rows(sitting, today))
        choices.push_back({std::string(row.key), row.label, row.detail ? row.detail(history) : ""});
    return {Banner{"Lexicade", Tone::festive}, std::move(choices)};
}

Page lengths_page(Sitting& sitting) {
    Choices choices;
    for (int length = cougars::min_length; length <= cougars::max_length; ++length)
        choices.push_back({std::to_string(length), count_of(length, "letter"),
                           record_detail(sitting, cougars_table(length))});
    const bool strict = sitting.preferences.strict;
    choices.push_back({std::string(menu_key::strict), strict ? "Strict is on" : "Strict is off",
                       strict ? "Real isograms only" : "Any letters will do"});
    return {Banner{"Cougars"}, std::move(choices)};
}

Page menu_help_page() {
    return {
        Glossary{"VocEnhancer",
                 {{"Levels", "complete 20 partly hidden words from their clues, against the clock"},
                  {"Review", "meet the words you missed again, until you know them"}}},
        Glossary{"Cats and Cougars",
                 {{"Play", "find a secret word in ten guesses, from counts of right letters"},
                  {"Daily", "the same secret for everyone, once a day"}}},
        Text{"In a game, ? gives its rules. The manual is 'man lexicade'."},
    };
}

std::optional<Game> open_from_menu(Sitting& sitting, std::string_view key, Date today) {
    for (const auto& row : menu_rows(sitting, today))
        if (row.key == key && row.open)
            return row.open();
    return std::nullopt;
}

} // namespace lexicade
