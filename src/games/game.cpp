#include "lexicade/games/game.hpp"

#include "lexicade/core/speech.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/duel/opener.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/learn/my_words.hpp"
#include "lexicade/games/learn/opener.hpp"
#include "lexicade/games/lists_menu.hpp"
#include "lexicade/games/preview/opener.hpp"
#include "lexicade/games/rush/opener.hpp"
#include "lexicade/games/vocab/opener.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {

const std::vector<GameKind>& game_kinds() {
    static const std::vector<GameKind> table{
        vocab::kind(),        rush::kind(),           learn::lesson_kind(),
        learn::review_kind(), learn::my_words_kind(), lists_kind(),
        cougars::kind(),      cougars::duel::kind(),  preview::kind(),
    };
    return table;
}

Game open_game(Context& context, const GameSpec& spec, Now now) {
    const auto kind = std::ranges::find(game_kinds(), spec.game, &GameKind::id);
    if (kind == game_kinds().end())
        throw std::logic_error("no game is called " + spec.game);
    if (spec.options.contains(listen_option) && !context.settings.has_voice)
        throw std::runtime_error(std::string("there is no voice to listen to: ") +
                                 advice_on_voices);
    context.catalogue.expire_lists();
    context.last_opened.insert_or_assign({spec.game, spec.list}, spec);
    return kind->open(context, spec, now);
}

GameSpec Context::new_spec(std::string_view game, ListId list) {
    return {.game = std::string(game),
            .list = std::move(list),
            .seed = settings.seed ? *settings.seed : seeds.next(),
            .seeded = settings.seed.has_value(),
            .options = settings.options};
}

quiz::Dictionary dictionary_of(Context& context) {
    return {[&context](const ListId& list) { return context.catalogue.entries_at_hand(list); },
            shipped_ids()};
}

std::function<Entry(const Card&)> full_entries_of(Context& context) {
    return [&context](const Card& card) {
        return context.catalogue.full_entry(card.list, card.entry);
    };
}

Choice with_record(Context& context, const std::string& table, Choice choice) {
    if (const auto record = context.store.record(table)) {
        const auto time = std::to_string(whole_seconds(record->time)) + 's';
        const auto score = std::to_string(record->marks) + " in " + time;
        choice.detail = "Record " + score + " by " + record->name;
        choice.briefs = {"Record " + score, count_of(record->marks, "mark") + ", " + time, score};
    }
    return choice;
}

Text list_notice(Catalogue& catalogue, const ListId& list, const std::vector<Event>& events,
                 bool tells_reading) {
    const auto& words = catalogue.list(list);
    std::string text;
    if (tells_reading && !list.is_shipped() && !list.is_named())
        text = describe_reading(words) + ". ";
    else if (words.not_reversed > 0)
        text = title_of(list.forwards()) + ": " + describe_reversing(words) + ". ";
    text += describe_kept_reviews(events);
    return {std::string(trim(text)),
            words.skipped_count + words.not_reversed > 0 ? Tone::advice : Tone::normal};
}

} // namespace lexicade
