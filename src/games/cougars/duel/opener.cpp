#include "lexicade/games/cougars/duel/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/duel/controller.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/cougars/options.hpp"

namespace lexicade::cougars::duel {
namespace {

constexpr const char* against_option = "against";

GameSpec with_opponent(GameSpec spec, std::string_view against) {
    spec.options.insert_or_assign(against_option, std::string(against));
    return spec;
}

Tally tally_against(const Character& opponent, const History& history) {
    Tally tally;
    for (const auto& duel : real_games(history, game_id))
        if (duel.against == opponent.id)
            tally.add(duel);
    return tally;
}

Game open(Context& context, const GameSpec& asked, Now /*now*/) {
    auto spec = asked;
    spec.practice = spec.practice || spec.seeded;
    const auto options = options_of(spec);
    const auto& opponent = *find_character(spec.options.at(against_option));
    const auto history = context.store.history();
    Setup setup{.spec = spec,
                .next = with_opponent(next_game(spec), opponent.id),
                .opponent = &opponent,
                .lexicon = lexicon_of(context.catalogue, spec.list, options.length),
                .opponent_seed = Random(spec.seed + options.dealt).next(),
                .names = {"You", std::string(opponent.name)},
                .tally = tally_against(opponent, history),
                .assist = has_assist(history)};
    const auto& secrets = setup.lexicon.secrets;
    setup.secret = secrets.at(Random(spec.seed).deal_after(options.dealt, secrets.size()));
    setup.meaning = [words = context.catalogue.shipped(), secret = encode_utf8(setup.secret)] {
        return words.meaning_of(secret);
    };
    if (!opponent.plays_as)
        setup.names = {context.settings.name.value_or("Player 1"), "Player 2"};
    return {.spec = spec,
            .title = spec.practice ? "Duel, practice" : "Duel",
            .controller = std::make_unique<Controller>(std::move(setup)),
            .help = help_page(),
            .on_leaving = opponent.plays_as ? "After a guess, it is a loss" : "Nobody wins"};
}

/// "2-1-0"
std::string in_brief(const Tally& tally) {
    return std::to_string(tally.wins) + '-' + std::to_string(tally.losses) + '-' +
           std::to_string(tally.draws);
}

Menu opponents_menu(Context& context, Now /*now*/) {
    const auto history = context.store.history();
    Menu menu{"Duel", {Banner{"Duel"}, Text{"Pick a secret, and find theirs first."}}};
    for (const auto& opponent : characters()) {
        const auto tally = tally_against(opponent, history);
        menu.items.push_back(
            {{std::to_string(menu.items.size() + 1), std::string(opponent.name),
              tally.duels() > 0 ? tally.text() : std::string(opponent.style_of_play)},
             new_spec(context, default_length, opponent.id)});
    }
    return menu;
}

std::vector<MenuItem> menu_items(Context& /*context*/, const Overview& overview, Now /*now*/) {
    Choice choice{"v", "Duel", "Race a kitten, a cat or a cougar", {"Race a cat"}};
    std::vector<std::string> tallies;
    const auto duels = real_games(overview.history, game_id);
    for (const auto& opponent : characters()) {
        const auto tally = tally_against(opponent, overview.history);
        if (tally.duels() == 0)
            continue;
        tallies.push_back(std::string(opponent.name) + ' ' + in_brief(tally));
        if (duels.back().against == opponent.id)
            choice.briefs = {tallies.back()};
    }
    if (!tallies.empty())
        choice.detail = join(tallies, ", ");
    return {{choice, opponents_menu}};
}

Glossary about() {
    return {"Duel",
            {{"Play", "Cats and Cougars for two: find the other's secret before they find yours"},
             {"2-1-0", "your wins, losses and draws"}}};
}

Page stats_page(Context& /*context*/, const Overview& overview, Now /*now*/) {
    Page page;
    for (const auto& opponent : characters())
        if (const auto tally = tally_against(opponent, overview.history); tally.duels() > 0)
            page.emplace_back(Text{"Duels against " +
                                       std::string(opponent.plays_as ? "the " : "a ") +
                                       std::string(opponent.id) + ": " + tally.text() + '.',
                                   Tone::strong});
    return page;
}

} // namespace

GameKind kind() {
    return {.id = game_id,
            .open = open,
            .card = "Cougars",
            .menu_items = menu_items,
            .about = about,
            .stats = stats_page};
}

GameSpec new_spec(Context& context, int length, std::string_view against) {
    return with_opponent(with_options(context.new_spec(game_id, secrets_list(length)), {length}),
                         against);
}

} // namespace lexicade::cougars::duel
