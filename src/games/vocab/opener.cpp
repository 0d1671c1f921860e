#include "lexicade/games/vocab/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/seeded_deal.hpp"
#include "lexicade/games/vocab/controller.hpp"
#include "lexicade/games/vocab/tables.hpp"
#include "lexicade/study/follow.hpp"
#include "lexicade/study/lesson.hpp"

#include <algorithm>
#include <array>

namespace lexicade::vocab {
namespace {

std::vector<Entry> deal_from(const std::vector<Entry>& entries, const GameSpec& spec,
                             const Progress& progress, Random& random) {
    const bool whole_list = is_test(spec) && !spec.list.is_shipped();
    const std::size_t size = whole_list ? entries.size() : deal_size;
    return spec.seeded ? seeded_deal(entries, size, spec.list, random)
                       : unseen_first(entries, size, spec.list, progress, random);
}

Introduction introduction_to(Context& context, const GameSpec& spec, const std::vector<Entry>& deal,
                             const std::vector<Event>& events) {
    // The large letters have no accents, so only a shipped list's name is set in them.
    Introduction introduction{spec.list.kind == ListId::Kind::of_class ? "Class list" : "Own list"};
    if (is_test(spec) || spec.list.is_shipped())
        introduction.name = is_test(spec) ? "Test" : title_of(spec.list.forwards());
    introduction.about = {Text{
        count_of(length_of(deal), "word") +
        (is_test(spec)
             ? " to answer, with no letters shown and one try at each. Articles and accents count."
             : " to complete. Type a letter or the whole word. The fifth miss ends the game.")}};
    if (const auto bare = std::ranges::count(deal, "", &Entry::clue);
        is_test(spec) && !is_dictation(spec) && bare > 0)
        introduction.notes.push_back({"The list gives no meaning for " + count_of(bare, "word") +
                                          ", so some letters will be shown.",
                                      Tone::advice});
    if (is_dictation(spec))
        introduction.notes.push_back(
            {"Each word is spoken. Ctrl-R, or /say, says it again.", Tone::advice});
    if (spec.list.kind == ListId::Kind::of_class)
        introduction.notes.push_back(
            {"This is a class list: your teacher will see your marks and each word's result, "
             "under the name " +
                 context.pupil_name() + '.',
             Tone::advice});
    if (auto notice = list_notice(context.catalogue, spec.list, events, true); !notice.text.empty())
        introduction.notes.push_back(std::move(notice));
    if (spec.list.is_shipped() || spec.list.is_named())
        return introduction;

    constexpr std::size_t entries_shown = 3;
    const auto& list = context.catalogue.list(spec.list);
    Glossary first{"The list begins"};
    for (std::size_t index = 0; index < std::min(entries_shown, list.entries.size()); ++index)
        first.terms.push_back({list.entries[index].word, list.entries[index].clue});
    // In a test, and in a list so short, they would give the answers away.
    if (!is_test(spec) && list.entries.size() > entries_shown)
        introduction.about.emplace_back(std::move(first));
    return introduction;
}

Game open(Context& context, const GameSpec& asked, Now /*now*/) {
    auto spec = asked;
    spec.practice = spec.seeded && spec.list.is_shipped();
    auto progress = read_progress(context.store);
    Reply opening{.events = follow_list(progress, context.catalogue, spec.list),
                  .dictates = is_dictation(spec)};

    Random random(spec.seed);
    const auto deal = deal_from(context.catalogue.list(spec.list).entries, spec, progress, random);
    auto introduction = introduction_to(context, spec, deal, opening.events);
    Game game{
        .spec = spec,
        .title = (is_test(spec) ? "Test, " : "VocEnhancer, ") + title_of(spec.list) +
                 (is_dictation(spec) ? ", dictation" : ""),
        .help = is_test(spec) ? test_help_page() : help_page(),
        .introduction = std::move(introduction),
        .opening = std::move(opening),
    };
    std::optional<FinalMarks> record;
    if (!spec.practice) {
        game.table = table_of(context.catalogue, spec);
        if (const auto best = context.store.record(*game.table))
            record = {best->marks, best->time};
    }
    game.controller =
        std::make_unique<Controller>(spec, deal, random, dictionary_of(context), record);
    return game;
}

std::vector<MenuItem> menu_items(Context& context, const Overview& /*overview*/, Now /*now*/) {
    constexpr std::array blurbs{"Everyday words", "Newspaper words", "Exam words"};
    std::vector<MenuItem> items;
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto spec = context.new_spec(game_id, id_of(shipped_lists.at(level)));
        items.push_back(
            {with_record(context, table_of(context.catalogue, spec),
                         {std::to_string(level + 1), level_label(level), blurbs.at(level)}),
             spec});
    }
    return items;
}

Glossary about() {
    return {"VocEnhancer",
            {{"Levels", "complete 20 partly hidden words from their clues, against the clock"}}};
}

struct ListStats {
    int games = 0;
    int best = 0;
    int played = 0;
    int won = 0;
};

Row stats_row(const std::string& title, const ListStats& stats) {
    const auto accuracy =
        std::to_string((stats.won * 100LL + stats.played / 2) / stats.played) + '%';
    return {{title, std::to_string(stats.games), std::to_string(stats.best), accuracy},
            title + ": " + count_of(stats.games, "game") + ", best " +
                count_of(stats.best, "mark") + ", accuracy " + accuracy + '.'};
}

Page stats_page(Context& /*context*/, const Overview& overview, Now /*now*/) {
    const ListId own_lists{ListId::Kind::unrecorded, "own"};
    std::map<ListId, ListStats> by_list;
    const auto stats_of = [&](const ListId& list) -> ListStats& {
        return by_list[find_shipped(list) != nullptr ? list : own_lists];
    };
    if (const auto lists = overview.accuracy.find(game_id); lists != overview.accuracy.end()) {
        for (const auto& [list, accuracy] : lists->second) {
            stats_of(list).played += accuracy.played;
            stats_of(list).won += accuracy.won;
        }
    }
    for (const auto& game : real_games(overview.history, game_id)) {
        auto& stats = stats_of(game.list);
        ++stats.games;
        stats.best = std::max(stats.best, game.count);
    }

    Table table{"VocEnhancer", {{"List"}}};
    for (const char* title : {"Games", "Best", "Accuracy"})
        table.columns.push_back({title, Column::Align::right});
    for (const auto& list : shipped_lists)
        if (const auto& stats = by_list[id_of(list)]; stats.played > 0)
            table.rows.push_back(stats_row(std::string(list.title), stats));
    if (by_list[own_lists].played > 0)
        table.rows.push_back(stats_row("Other lists", by_list[own_lists]));
    if (table.rows.empty())
        return {Text{"VocEnhancer: no games yet.", Tone::strong}};
    return {table};
}

} // namespace

GameKind kind() {
    return {.id = game_id,
            .open = open,
            .card = "VocEnhancer",
            .menu_items = menu_items,
            .about = about,
            .stats = stats_page,
            .main_tables = level_tables,
            .table_title = table_title,
            .emblem = {"A_C__E", "Complete each word from its clue"}};
}

} // namespace lexicade::vocab
