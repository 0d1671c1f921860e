#include "lexicade/arcade/games.hpp"

#include "lexicade/arcade/daily.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/controller.hpp"

#include <utility>

namespace lexicade {
namespace {

std::function<std::size_t()> secret_dealer(Sitting& sitting, const CougarsChoice& choice,
                                           std::size_t secrets) {
    auto& deck =
        sitting.decks.try_emplace(choice.length, secrets, sitting.game_random()).first->second;
    return [&deck, secrets, daily = choice.daily]() mutable {
        const auto date = std::exchange(daily, std::nullopt);
        return date ? cougars::daily_secret(*date, secrets) : deck.draw();
    };
}

void record_daily(Sitting& sitting, const PlayedGame& game, int length, Date date, bool counts,
                  Date today) {
    sitting.ledger.remember(game_record({counts ? daily_source(length) : cougars_table(length),
                                         game.won, game.count, counts ? date : today}));
    auto& lines = sitting.farewell;
    lines.emplace_back(Text{"Lexicade daily " + format_date(date) + ", " +
                            count_of(length, "letter") + (counts ? "" : " (practice)")});
    for (const auto& line : game.trace)
        lines.emplace_back(Text{line});
    if (counts && game.won)
        lines.emplace_back(Text{
            "Streak: " + count_of(daily_streak(sitting.ledger.history(), length, date), "day")});
}

} // namespace

cougars::Lexicon choose_lexicon(const ShippedWords& words, const CougarsChoice& choice) {
    const int length = choice.length;
    if (choice.own) {
        auto lexicon = cougars::lexicon_from(choice.own->list.entries, length);
        if (lexicon.secrets.empty())
            throw std::runtime_error(choice.own->path + ": no word has " +
                                     count_of(length, "letter") +
                                     ", all different; --length picks another length");
        return lexicon;
    }
    const auto guesses = [words, length] { return words.guesses(length); };
    if (choice.classic)
        return {{U"acre", U"bear", U"cake", U"dear", U"easy", U"fame", U"grit", U"home", U"mute",
                 U"near"},
                guesses};
    return {words.secrets(length), guesses, words.opening(length)};
}

Game open_cougars(Sitting& sitting, const CougarsChoice& choice, Date today) {
    const int length = choice.length;
    cougars::Setup setup{choose_lexicon(sitting.words, choice)};
    setup.draw_secret = secret_dealer(sitting, choice, setup.lexicon.secrets.size());
    setup.meaning_of = [&sitting](const auto& word) { return sitting.words.meaning_of(word); };
    if (sitting.preferences.strict)
        setup.real_words = sitting.words.guesses(length);

    Game game{
        .title = sitting.preferences.strict ? "Cats and Cougars, strict" : "Cats and Cougars",
        .controller = std::make_unique<cougars::Controller>(std::move(setup)),
        .help = cougars::help_page(),
        .source = cougars_table(length),
        .played_in_runs = true,
    };
    const bool shipped = !choice.own && !choice.classic;
    if (shipped && !choice.daily && !sitting.preferences.seed)
        game.table = cougars_table(length);
    if (choice.own)
        choice.own->mention_doubts(sitting.notices);
    if (const auto date = choice.daily) {
        const bool counts =
            shipped && date == today && !first_try(sitting.ledger.history(), length, today);
        sitting.notices.push_back(
            {"The daily word of " + format_date(*date) + (counts ? "." : ", for practice."),
             Tone::advice});
        game.first_title = "Daily word";
        game.record_first_game = [=, &sitting](const PlayedGame& played) {
            record_daily(sitting, played, length, *date, counts, today);
        };
    }
    return game;
}

} // namespace lexicade
