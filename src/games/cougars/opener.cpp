#include "lexicade/games/cougars/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/controller.hpp"
#include "lexicade/games/cougars/daily.hpp"
#include "lexicade/games/cougars/stats.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>

namespace lexicade::cougars {
namespace {

constexpr std::string_view secrets_prefix = "cougars-";

bool has_shipped_secrets(const GameSpec& spec) {
    return spec.list == secrets_list(options_of(spec).length);
}

Letters secret_of(const GameSpec& spec, const Lexicon& lexicon, const ShippedWords& words) {
    const auto options = options_of(spec);
    if (options.daily && has_shipped_secrets(spec))
        return daily_secret(words, options.length, *options.daily);
    if (options.daily)
        return daily_secret(lexicon.secrets, *options.daily);
    return lexicon.secrets.at(Random(spec.seed).deal_after(options.dealt, lexicon.secrets.size()));
}

Setup set_up(Context& context, const GameSpec& spec, const History& history) {
    const auto options = options_of(spec);
    Setup setup{spec, lexicon_of(context.catalogue, spec.list, options.length)};
    setup.secret = secret_of(spec, setup.lexicon, context.catalogue.shipped());
    setup.assist = has_assist(history);
    setup.shares_emoji = context.settings.any_character;
    const auto own = setup.lexicon.entries.find(setup.secret);
    setup.meaning = [words = context.catalogue.shipped(), secret = encode_utf8(setup.secret),
                     clue = own == setup.lexicon.entries.end() ? "" : own->second.clue] {
        return clue.empty() ? words.meaning_of(secret) : clue;
    };
    setup.real_words = [words = context.catalogue.shipped(), length = options.length] {
        return words.guesses(length);
    };
    return setup;
}

/// Today's word has one real try, unless it was played ahead. A try that was left unfinished on an
/// earlier day may still be finished.
bool is_real_try(const SavedGame& saved, Date daily, Date today) {
    const bool left_unfinished = daily < today && !saved.moves.empty() && !saved.result;
    return !saved.played_ahead && (daily == today || left_unfinished);
}

Game open_daily(Context& context, GameSpec spec, Date daily, Now now) {
    const Date today = now.today;
    const auto history = context.store.history();
    auto saved = saved_game(history, spec.list, daily);
    const bool real =
        has_shipped_secrets(spec) && !spec.practice && is_real_try(saved, daily, today);
    spec.practice = !real;
    // A game goes on under the rules that it began with, so its guesses stand.
    if (real && !saved.moves.empty()) {
        spec.options.erase(strict_option);
        if (saved.moves.front().rules == strict_option)
            spec.options.emplace(strict_option, "");
    }

    auto setup = set_up(context, spec, history);
    setup.other_days = daily_results(history, spec.list);
    setup.is_revisited = real && saved.result;
    auto controller = std::make_unique<Controller>(std::move(setup));

    Game game{.spec = spec, .title = "Daily word of " + format_date(daily), .help = help_page()};
    // Moves made ahead of the day are saved too, and show when it comes that the word is spoilt.
    if (real || (has_shipped_secrets(spec) && daily > today))
        game.save_key = {spec.list, daily, options_of(spec).strict ? strict_option : ""};
    if (!real || !saved.result)
        game.opening.notice = {.text = "The daily word of " + format_date(daily) +
                                       (real ? "." : ", for practice."),
                               .tone = Tone::advice,
                               .plain_only = real};
    if (real) {
        game.on_leaving = "Your guesses are kept";
        if (saved.result && saved.moves.empty())
            game.opening.over = controller->end_as(*saved.result);
        game.moves = std::move(saved.moves);
    }
    game.controller = std::move(controller);
    return game;
}

Game open(Context& context, const GameSpec& asked, Now now) {
    auto options = options_of(asked);
    if (asked.options.contains(todays_word_option))
        options.daily = now.today;
    if (options.daily)
        return open_daily(context, with_options(asked, options), *options.daily, now);
    auto spec = asked;
    spec.practice = spec.practice || spec.seeded;
    Game game{
        .spec = spec,
        .title = std::string("Cats and Cougars") + (options.strict ? ", strict" : "") +
                 (spec.practice ? ", practice" : ""),
        .controller = std::make_unique<Controller>(set_up(context, spec, context.store.history())),
        .help = help_page(),
        .time_so_far = options.run.time,
    };
    if (has_shipped_secrets(spec) && !spec.practice)
        game.table = spec.list.name;
    if (!spec.list.is_shipped() && options.run.wins == 0)
        if (const auto& list = context.catalogue.list(spec.list); list.skipped_count > 0)
            game.opening.notice = list_notice(context.catalogue, spec.list, {}, true);
    return game;
}

/// The choice, with how today's word stands.
Choice with_daily(const History& history, int length, Date today, Choice choice) {
    const auto saved = saved_game(history, secrets_list(length), today);
    using Forms = std::pair<std::string, std::string>;
    auto [state, brief] = saved.moves.empty() ? Forms{"Not played today", "Not played"}
                                              : Forms{"Not finished yet", "Unfinished"};
    if (saved.played_ahead) {
        state = "Played ahead";
        brief = "Played";
    } else if (saved.result) {
        brief = saved.result->won ? "Found in " + std::to_string(saved.result->count) : "Not found";
        state = brief + (saved.result->won ? "" : " today");
    }
    const int days = daily_streak(daily_results(history, secrets_list(length)), today);
    const auto streak = days > 0 ? ", streak " + std::to_string(days) : "";
    choice.detail = state + streak;
    choice.briefs = {brief + streak, brief};
    choice.task = saved.played_ahead || saved.result ? Task::done : Task::to_do;
    return choice;
}

std::string length_label(int length) {
    constexpr std::array names{"Three", "Four", "Five", "Six", "Seven"};
    return std::string(names.at(length - min_length)) + " letters";
}

Menu daily_menu(Context& context, Now now) {
    const auto history = context.store.history();
    Menu menu{"Daily words", {Banner{"Daily"}}};
    for (int length = min_length; length <= max_length; ++length)
        menu.items.push_back(
            {with_daily(history, length, now.today, {std::to_string(length), length_label(length)}),
             new_spec(context, length, now.today)});
    return menu;
}

Menu lengths_menu(Context& context, Now /*now*/) {
    Menu menu{"Cats and Cougars", {Banner{"Cougars"}}};
    for (int length = min_length; length <= max_length; ++length)
        menu.items.push_back(
            {with_record(context, secrets_list(length).name,
                         {std::to_string(length), length_label(length), "No record yet"}),
             new_spec(context, length)});
    menu.items.push_back({{"d", "Daily words", "One for each length"}, daily_menu});
    auto toggled = context.settings;
    const bool strict = toggled.options.erase(strict_option) > 0;
    if (!strict)
        toggled.options.emplace(strict_option, "");
    menu.items.push_back({strict ? Choice{"x", "Strict is on", "Real isograms only"}
                                 : Choice{"x", "Strict is off", "Any letters will do"},
                          toggled});
    return menu;
}

std::vector<MenuItem> menu_items(Context& context, const Overview& overview, Now now) {
    const auto spec = new_spec(context, default_length);
    auto daily = with_daily(overview.history, default_length, now.today, {"d", "Daily word"});
    if (!overview.last_played)
        daily.detail = "One secret for all";
    return {
        {with_record(context, spec.list.name,
                     {"4", "Cats and Cougars", "Find the secret word", {"Find the secret"}}),
         spec},
        {daily, new_spec(context, default_length, now.today), true},
        {{"m", "More cougars", "Other lengths, strict play", {"Other lengths"}}, lengths_menu},
    };
}

Glossary about() {
    return {"Cats and Cougars",
            {{"Play", "find a secret word in ten guesses, from counts of right letters"},
             {"Daily", "the same secret for everyone, once a day"}}};
}

std::vector<std::string> main_tables() {
    return {secrets_list(default_length).name};
}

std::optional<std::string> table_title(Context& /*context*/, const History& /*history*/,
                                       std::string_view table) {
    if (!table.starts_with(secrets_prefix))
        return std::nullopt;
    return "Cats and Cougars, " + std::string(table.substr(secrets_prefix.size())) + " letters";
}

} // namespace

GameKind kind() {
    return {.id = game_id,
            .open = open,
            .card = "Cougars",
            .menu_items = menu_items,
            .about = about,
            .stats = stats_page,
            .main_tables = main_tables,
            .table_title = table_title,
            .emblem = {"ACRE", "1 cat, 2 cougars. What is the secret?"},
            .place_today = 1};
}

ListId secrets_list(int length) {
    return {ListId::Kind::shipped, std::string(secrets_prefix) + std::to_string(length)};
}

bool has_assist(const History& history) {
    return setting_in(history, assist_setting) != "off";
}

ListId classic_list() {
    return {ListId::Kind::shipped, "classic"};
}

GameSpec new_spec(Context& context, int length, std::optional<Date> daily) {
    auto spec = context.new_spec(game_id, secrets_list(length));
    Options options{.length = length, .strict = options_of(spec).strict, .daily = daily};
    if (const auto last = context.last_opened.find({spec.game, spec.list});
        last != context.last_opened.end()) {
        spec.seed = last->second.seed;
        options.dealt = options_of(next_game(last->second)).dealt;
    }
    return with_options(spec, options);
}

Lexicon lexicon_of(Catalogue& catalogue, const ListId& list, int length) {
    const auto& words = catalogue.shipped();
    const auto guesses = [words, length] { return words.guesses(length); };
    const auto familiar = [words, length] {
        auto known = words.secrets(length);
        std::ranges::move(words.familiar(length), std::back_inserter(known));
        return known;
    };
    if (list == secrets_list(length))
        return {words.secrets(length), guesses, familiar, words.opening(length)};
    if (list == classic_list())
        return {{U"acre", U"bear", U"cake", U"dear", U"easy", U"fame", U"grit", U"home", U"mute",
                 U"near"},
                guesses,
                familiar};
    auto lexicon = lexicon_from(catalogue.list(list).entries, length);
    if (lexicon.secrets.empty())
        throw std::runtime_error(name_of(list) + ": no word has " + count_of(length, "letter") +
                                 ", all different; --length picks another length");
    return lexicon;
}

} // namespace lexicade::cougars
