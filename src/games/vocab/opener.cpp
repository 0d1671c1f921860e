#include "lexicade/games/vocab/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/controller.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>
#include <array>

namespace lexicade::vocab {
namespace {

constexpr std::string_view own_list_prefix = "list-";
constexpr std::string_view no_clues_suffix = "-no-clues";

/// "Level 1 - Beginner"
std::string level_label(std::size_t level) {
    return "Level " + std::to_string(level + 1) + " - " +
           std::string(shipped_lists.at(level).title);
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
    for (std::size_t index = 0; index < shipped_lists.size(); ++index)
        if (table == shipped_lists[index].name)
            return index < level_count ? level_label(index)
                                       : std::string(shipped_lists[index].title);
    if (table.starts_with(own_list_prefix))
        return "Own list " + std::string(table.substr(own_list_prefix.size()));
    return std::nullopt;
}

std::vector<std::string> main_tables() {
    std::vector<std::string> tables;
    for (std::size_t level = 0; level < level_count; ++level)
        tables.emplace_back(shipped_lists.at(level).name);
    return tables;
}

/// Words never met come before any repeat, unless a seed must deal the same game to everyone.
std::vector<Entry> deal_from(const std::vector<Entry>& entries, const GameSpec& spec,
                             const Progress& progress, Random& random) {
    auto order = random.pick(spec.options.seeded ? deal_size : entries.size(), entries.size());
    if (!spec.options.seeded)
        std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
            return progress.card_of(spec.list, entries[index].word) == nullptr;
        });
    order.resize(std::min<std::size_t>(order.size(), deal_size));
    std::vector<Entry> deal;
    deal.reserve(order.size());
    for (const auto index : order)
        deal.push_back(entries[index]);
    return deal;
}

Game open(Context& context, const GameSpec& asked, Now now) {
    auto spec = asked;
    spec.options.practice = spec.options.seeded && spec.list.is_shipped();
    const auto& list = context.catalogue.list(spec.list);
    Progress progress(context.store.history());
    Reply opening{.notice = reading_notice(list),
                  .events = follow_list(progress, context.catalogue, spec.list)};
    for (const auto& event : opening.events)
        progress.add(event, now.study_day());

    Random random(spec.seed);
    const auto deal = deal_from(list.entries, spec, progress, random);
    const auto name = spec.list.is_shipped() ? title_of(spec.list) : "Own list";
    return {
        .spec = spec,
        .title = "VocEnhancer, " + name,
        .controller = std::make_unique<Controller>(spec, deal, random, dictionary_of(context)),
        .help = help_page(),
        .table = spec.options.practice ? std::nullopt : std::optional(table_of(context, spec)),
        .introduction = Introduction{name,
                                     {Text{count_of(length_of(deal), "word") +
                                           " to complete. Type a letter or the whole word. The "
                                           "fifth miss ends the game."}}},
        .opening = std::move(opening),
    };
}

std::vector<MenuItem> menu_items(Context& context, const Past& /*past*/, Now /*now*/) {
    constexpr std::array blurbs{"Everyday words", "Newspaper words", "Exam words"};
    std::vector<MenuItem> items;
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto spec = context.new_spec(game_id, id_of(shipped_lists.at(level)));
        items.push_back({{std::to_string(level + 1), level_label(level),
                          record_detail(context, table_of(context, spec), blurbs.at(level))},
                         spec});
    }
    return items;
}

Glossary about() {
    return {"VocEnhancer",
            {{"Levels", "complete 20 partly hidden words from their clues, against the clock"}}};
}

} // namespace

GameKind kind() {
    return {game_id, open, menu_items, about, stats_page, main_tables, table_title};
}

} // namespace lexicade::vocab
