#include "lexicade/arcade/games.hpp"

#include "lexicade/arcade/schedule.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/games/vocab/controller.hpp"

namespace lexicade {
namespace {

std::string with_clue_choice(const Sitting& sitting, std::string_view table) {
    return std::string(table) + std::string(sitting.preferences.hide_clues ? no_clues_suffix : "");
}

Game vocab_game(Sitting& sitting, std::vector<Entry> words, std::string_view name,
                std::string_view source) {
    const int dealt = std::min(length_of(words), vocab::deal_size);
    const auto clues = sitting.preferences.hide_clues ? vocab::Clues::hidden : vocab::Clues::shown;
    return {
        .title = "VocEnhancer, " + std::string(name),
        .controller =
            std::make_unique<vocab::Controller>(std::move(words), sitting.game_random(), clues),
        .help = vocab::help_page(),
        .source = std::string(source),
        .introduction = {Banner{std::string(name)},
                         Text{count_of(dealt, "word") +
                              " to complete. Type a letter or the whole word. The fifth miss "
                              "ends the game."}},
        .asks_name = true,
    };
}

std::string when_next_due(std::optional<Date> next, Date today) {
    if (!next)
        return "Nothing to review. Words that you miss or flip will come back here.";
    const auto days = (*next - today).count();
    return "Nothing is due. The next word is due " +
           (days == 1 ? "tomorrow" : "in " + count_of(days, "day")) + ", on " + format_date(*next) +
           '.';
}

} // namespace

std::string level_table(const Sitting& sitting, std::size_t level) {
    return with_clue_choice(sitting, levels.at(level).name);
}

Game open_level(Sitting& sitting, std::size_t level) {
    const auto& chosen = levels.at(level);
    auto game = vocab_game(sitting, sitting.words.level(chosen), chosen.title, chosen.name);
    if (!sitting.preferences.seed)
        game.table = level_table(sitting, level);
    return game;
}

Game open_own_list(Sitting& sitting, OwnList own) {
    own.mention_doubts(sitting.notices);
    const auto table = with_clue_choice(sitting, own_list_table(own.list.entries));
    auto game = vocab_game(sitting, std::move(own.list.entries), "Own list", own_list_source);
    game.table = table;
    return game;
}

Game open_review(Sitting& sitting, Date today) {
    const Progress progress(sitting.ledger);
    std::vector<Entry> due;
    for (const auto& card : progress.cards())
        if (card.is_due(today))
            due.push_back(card.last_miss.entry());
    if (due.empty())
        throw NothingDue(when_next_due(progress.next_due(), today));

    auto game = vocab_game(sitting, std::move(due), "Review", review_source);
    game.reopen = [&sitting](Date day) { return open_review(sitting, day); };
    return game;
}

} // namespace lexicade
