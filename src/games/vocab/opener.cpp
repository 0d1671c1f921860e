#include "lexicade/games/vocab/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/controller.hpp"

#include <algorithm>
#include <array>

namespace lexicade::vocab {
namespace {

constexpr std::string_view own_list_prefix = "list-";
constexpr std::string_view no_clues_suffix = "-no-clues";

/// "Level 1 - Beginner"
std::string level_label(std::size_t level) {
    return "Level " + std::to_string(level + 1) + " - " + std::string(levels.at(level).title);
}

std::string table_of(Context& context, const GameSpec& spec) {
    auto table = spec.list.name;
    if (!spec.list.is_shipped())
        table =
            std::string(own_list_prefix) + hash_of_words(context.catalogue.list(spec.list).entries);
    return table + std::string(spec.options.hide_clues ? no_clues_suffix : "");
}

std::optional<std::string> table_title(Context& context, std::string_view table) {
    if (table.ends_with(no_clues_suffix)) {
        table.remove_suffix(no_clues_suffix.size());
        return table_title(context, table).value_or(std::string(table)) + ", no clues";
    }
    for (std::size_t level = 0; level < levels.size(); ++level)
        if (table == levels[level].name)
            return level_label(level);
    if (table.starts_with(own_list_prefix))
        return "Own list " + std::string(table.substr(own_list_prefix.size()));
    return std::nullopt;
}

std::vector<std::string> main_tables() {
    std::vector<std::string> tables;
    tables.reserve(levels.size());
    for (const auto& level : levels)
        tables.emplace_back(level.name);
    return tables;
}

Game game_of(const GameSpec& spec, const std::string& name, const std::vector<ListedWord>& deal,
             Random random) {
    return {
        .spec = spec,
        .title = "VocEnhancer, " + name,
        .controller = std::make_unique<Controller>(spec, deal, random),
        .help = help_page(),
        .introduction = Introduction{name,
                                     {Text{count_of(length_of(deal), "word") +
                                           " to complete. Type a letter or the whole word. The "
                                           "fifth miss ends the game."}}},
    };
}

Game open(Context& context, const GameSpec& asked, Now /*now*/) {
    auto spec = asked;
    spec.options.practice = spec.options.seeded && spec.list.is_shipped();
    const auto& list = context.catalogue.list(spec.list);
    Random random(spec.seed);
    std::vector<ListedWord> deal;
    for (const auto index : random.pick(deal_size, list.entries.size()))
        deal.push_back({spec.list, list.entries[index]});

    const auto* level = std::ranges::find(levels, spec.list, level_list);
    auto game =
        game_of(spec, std::string(level == levels.end() ? "Own list" : level->title), deal, random);
    if (!spec.options.practice)
        game.table = table_of(context, spec);
    game.opening.notice = reading_notice(list);
    if (!spec.list.is_shipped())
        game.opening.events =
            follow_list(Progress(context.store.history()), spec.list, list.entries);
    return game;
}

std::vector<MenuItem> menu_items(Context& context, const Past& /*past*/, Now /*now*/) {
    constexpr std::array blurbs{"Everyday words", "Newspaper words", "Exam words"};
    std::vector<MenuItem> items;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto spec = context.new_spec(game_id, level_list(levels[level]));
        items.push_back({{std::to_string(level + 1), level_label(level),
                          record_detail(context, table_of(context, spec), blurbs.at(level))},
                         spec});
    }
    return items;
}

Glossary about() {
    return {"VocEnhancer",
            {{"Levels", "complete 20 partly hidden words from their clues, against the clock"},
             {"Review", "meet the words you missed again, until you know them"}}};
}

std::string when_next_due(const Progress& progress, Date today) {
    std::optional<Date> next;
    for (const Card* card : progress.cards())
        if (!card->known)
            next = std::min(card->due_date(), next.value_or(Date::max()));
    if (!next)
        return "Nothing to review. Words that you miss or flip will come back here.";
    const auto days = (*next - today).count();
    return "Nothing is due. The next word is due " +
           (days == 1 ? "tomorrow" : "in " + count_of(days, "day")) + ", on " + format_date(*next) +
           '.';
}

Game open_review(Context& context, const GameSpec& spec, Now now) {
    const Progress progress(context.store.history());
    auto due = progress.cards();
    std::erase_if(due, [&](const Card* card) { return !card->is_due(now.today); });
    if (due.empty())
        return {.opening = refusal(when_next_due(progress, now.today))};
    Random random(spec.seed);
    std::vector<ListedWord> deal;
    for (const auto index : random.pick(deal_size, due.size()))
        deal.push_back({due[index]->list, due[index]->entry});
    return game_of(spec, "Review", deal, random);
}

std::vector<MenuItem> review_items(Context& context, const Past& past, Now now) {
    const auto due = std::ranges::count_if(
        past.progress.cards(), [&](const Card* card) { return card->is_due(now.today); });
    return {{{"r", "Review", due == 0 ? "Nothing due" : count_of(due, "word") + " due"},
             context.new_spec(review_id, {})}};
}

} // namespace

GameKind kind() {
    return {game_id, open, menu_items, about, stats_page, main_tables, table_title};
}

GameKind review_kind() {
    return {review_id, open_review, review_items};
}

} // namespace lexicade::vocab
