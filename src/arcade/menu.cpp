#include "lexicade/arcade/menu.hpp"

#include "lexicade/arcade/daily.hpp"
#include "lexicade/arcade/schedule.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade {
namespace {

std::string record_detail(Sitting& sitting, const std::string& table, std::string_view otherwise) {
    const auto top_ten = sitting.ledger.top_ten(table);
    if (top_ten.empty())
        return std::string(otherwise);
    const auto& record = top_ten.front();
    return "Record " + std::to_string(record.marks) + " in " +
           std::to_string(record.time.count() / 1000) + "s by " + record.name;
}

std::string daily_detail(const History& history, Date today) {
    const auto game = first_try(history, cougars::default_length, today);
    const int streak = daily_streak(history, cougars::default_length, today);
    std::string detail = "Not played today";
    if (game)
        detail = game->won ? "Found in " + std::to_string(game->count) : "Not found today";
    return detail + (streak > 0 ? ", streak " + std::to_string(streak) : "");
}

std::string review_detail(const Progress& progress, Date today) {
    const auto due = std::ranges::count_if(progress.cards(),
                                           [&](const Card& card) { return card.is_due(today); });
    return due == 0 ? "Nothing due" : count_of(due, "word") + " due";
}

struct MenuRow {
    std::string_view key;
    std::string label;
    std::function<std::string(const Progress&)> detail;
    /// Only games have this.
    std::function<Game()> open;
};

/// The table of games, and the menu's other rows.
std::vector<MenuRow> menu_rows(Sitting& sitting, Date today) {
    const auto record_or = [&sitting](const std::string& table, std::string_view blurb) {
        return [&sitting, table, blurb](auto&) { return record_detail(sitting, table, blurb); };
    };
    const auto level_row = [&](std::string_view key, std::size_t level, std::string_view blurb) {
        return MenuRow{key, level_label(level), record_or(level_table(sitting, level), blurb),
                       [&sitting, level] { return open_level(sitting, level); }};
    };
    return {
        level_row("1", 0, "Everyday words"),
        level_row("2", 1, "Newspaper words"),
        level_row("3", 2, "Exam words"),
        {"4", "Cats and Cougars",
         record_or(cougars_table(cougars::default_length), "Find the secret"),
         [&sitting, today] { return open_cougars(sitting, {}, today); }},
        {"d", "Daily word", [today](auto& past) { return daily_detail(past.history(), today); },
         [&sitting, today] { return open_cougars(sitting, {.daily = today}, today); }},
        {menu_key::lengths, "More cougars", [](auto&) { return "Lengths, strict"; }},
        {"r", "Review", [today](auto& past) { return review_detail(past, today); },
         [&sitting, today] { return open_review(sitting, today); }},
        {menu_key::scores, "Scores"},
        {menu_key::stats, "Stats"},
        {menu_key::quit, "Quit"},
    };
}

} // namespace

Page menu_page(Sitting& sitting, Date today) {
    const Progress progress(sitting.ledger);
    Choices choices;
    for (const auto& row : menu_rows(sitting, today))
        choices.push_back(
            {std::string(row.key), row.label, row.detail ? row.detail(progress) : ""});
    return {Banner{"Lexicade", Tone::festive}, std::move(choices)};
}

Page lengths_page(Sitting& sitting) {
    constexpr std::array length_names{"Three", "Four", "Five", "Six", "Seven"};
    Choices choices;
    for (int length = cougars::min_length; length <= cougars::max_length; ++length)
        choices.push_back({std::to_string(length),
                           std::string(length_names[length - cougars::min_length]) + " letters",
                           record_detail(sitting, cougars_table(length), "No record yet")});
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
