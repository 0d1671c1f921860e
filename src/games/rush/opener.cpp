#include "lexicade/games/rush/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/rush/controller.hpp"
#include "lexicade/games/rush/daily.hpp"
#include "lexicade/games/seeded_deal.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>

namespace lexicade::rush {
namespace {

std::unique_ptr<Controller> deal_game(Context& context, const GameSpec& spec) {
    const auto daily = daily_of(spec);
    const bool same_for_all = spec.seeded || daily;
    const auto progress = same_for_all ? Progress() : read_progress(context.store);
    Random random(spec.seed);
    Deal deal;
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto list = id_of(shipped_lists.at(level));
        const auto& entries = context.catalogue.list(list).entries;
        Random of_the_day(daily ? seed_of_level(*daily, level) : 0);
        deal.at(level) =
            same_for_all ? seeded_deal(entries, entries.size(), list, daily ? of_the_day : random)
                         : unseen_first(entries, entries.size(), list, progress, random);
        std::erase_if(deal.at(level),
                      [](const Entry& entry) { return length_of(entry.word) > most_letters; });
    }
    return std::make_unique<Controller>(spec, std::move(deal), random, dictionary_of(context));
}

Text rules_in_brief() {
    return {"You have 60 seconds. A right word earns more, and a wrong one or a skip costs some. "
            "Climb from Beginner to Expert."};
}

Game open_daily(Context& context, GameSpec spec, Date daily, Date today) {
    const auto tried = daily_try(context.store.history(), daily);
    spec.practice = daily != today || tried.played_ahead;
    auto controller = deal_game(context, spec);
    Game game{.spec = spec,
              .title = "Daily Rush of " + format_date(daily) + (spec.practice ? ", practice" : ""),
              .help = help_page()};
    if (tried.begun && !spec.practice)
        game.opening.over = controller->end_as(daily, tried.result);
    else
        game.introduction = {"Daily Rush",
                             {Text{"Everyone has the same words. " + rules_in_brief().text}}};
    // A game ahead of its day is noted too, to show when the day comes that its words are known.
    if (!tried.begun && daily >= today)
        game.one_try = start_of_try(daily, today);
    if (!spec.practice)
        game.on_leaving = "It ends today's try";
    game.controller = std::move(controller);
    return game;
}

Game open(Context& context, const GameSpec& asked, Now now) {
    if (const auto daily = daily_of(asked))
        return open_daily(context, asked, *daily, now.today);
    auto spec = asked;
    spec.practice = spec.practice || spec.seeded;
    return {
        .spec = spec,
        .title = asked.practice && !asked.seeded ? "Rush, practice" : "Rush",
        .controller = deal_game(context, spec),
        .help = help_page(),
        .table = spec.practice ? std::nullopt : std::optional(std::string(game_id)),
        .introduction = Introduction{"Rush", {rules_in_brief()}},
    };
}

std::string daily_detail(const DailyTry& tried) {
    if (tried.played_ahead)
        return "Played ahead";
    if (tried.result)
        return count_of(tried.result->marks, "mark");
    return tried.begun ? "Not finished" : "Not played";
}

std::vector<MenuItem> menu_items(Context& context, const Overview& overview, Now now) {
    const auto tried = daily_try(overview.history, now.today);
    const auto task = tried.begun || tried.result || tried.played_ahead ? Task::done : Task::to_do;
    return {{with_record(context, std::string(game_id), {"u", "Rush", "Beat the countdown"}),
             context.new_spec(game_id, {})},
            {{"a", "Daily Rush", daily_detail(tried), {}, task}, new_spec(context, now.today)}};
}

Glossary about() {
    return {"Rush",
            {{"Play", "feed a countdown with right answers, and climb through the levels"},
             {"Daily", "the same words for everyone, with one try a day"}}};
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

GameSpec new_spec(Context& context, std::optional<Date> daily) {
    auto spec = context.new_spec(game_id, {});
    if (daily)
        spec.options.insert_or_assign(daily_option, format_date(*daily));
    return spec;
}

} // namespace lexicade::rush
