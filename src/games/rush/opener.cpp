#include "lexicade/games/rush/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/rush/controller.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>

namespace lexicade::rush {
namespace {

Game open(Context& context, const GameSpec& asked, Now /*now*/) {
    auto spec = asked;
    spec.practice = spec.seeded;
    const auto progress = spec.seeded ? Progress() : read_progress(context.store);
    Random random(spec.seed);
    Deal deal;
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto list = id_of(shipped_lists.at(level));
        const auto& entries = context.catalogue.list(list).entries;
        deal.at(level) = unseen_first(entries, entries.size(), list, progress, random);
        std::erase_if(deal.at(level),
                      [](const Entry& entry) { return length_of(entry.word) > most_letters; });
    }
    return {
        .spec = spec,
        .title = "Rush",
        .controller =
            std::make_unique<Controller>(spec, std::move(deal), random, dictionary_of(context)),
        .help = help_page(),
        .table = spec.practice ? std::nullopt : std::optional(std::string(game_id)),
        .introduction =
            Introduction{"Rush",
                         {Text{"You have 60 seconds. Type whole words to earn more, and "
                               "climb from Beginner to Expert."}}},
    };
}

std::vector<MenuItem> menu_items(Context& context, const Overview& /*overview*/, Now /*now*/) {
    return {{with_record(context, std::string(game_id), {"u", "Rush", "Beat the countdown"}),
             context.new_spec(game_id, {})}};
}

Glossary about() {
    return {"Rush",
            {{"Play", "feed a countdown with right answers, and climb through the levels"}}};
}

Page stats_page(Context& /*context*/, const Overview& overview, Now /*now*/) {
    const auto games = real_games(overview.history, game_id);
    if (games.empty())
        return {};
    const int best = std::ranges::max(games, {}, &GameEvent::count).count;
    return {Text{"Rush: " + count_of(length_of(games), "game") + ", best " +
                     count_of(best, "mark") + '.',
                 Tone::strong}};
}

std::optional<std::string> table_title(Context& /*context*/, const History& /*history*/,
                                       std::string_view table) {
    return table == game_id ? std::optional("Rush") : std::nullopt;
}

} // namespace

GameKind kind() {
    return {.id = game_id,
            .open = open,
            .card = "VocEnhancer",
            .menu_items = menu_items,
            .about = about,
            .stats = stats_page,
            .table_title = table_title,
            .place_today = 2};
}

} // namespace lexicade::rush
