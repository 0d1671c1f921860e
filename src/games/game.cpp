#include "lexicade/games/game.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/learn/opener.hpp"
#include "lexicade/games/rush/opener.hpp"
#include "lexicade/games/vocab/opener.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {

const std::vector<GameKind>& game_kinds() {
    static const std::vector<GameKind> table{
        vocab::kind(),        rush::kind(),           learn::lesson_kind(),
        learn::review_kind(), learn::my_words_kind(), cougars::kind(),
    };
    return table;
}

Game open_game(Context& context, const GameSpec& spec, Now now) {
    const auto kind = std::ranges::find(game_kinds(), spec.game, &GameKind::id);
    if (kind == game_kinds().end())
        throw std::logic_error("no game is called " + spec.game);
    return kind->open(context, spec, now);
}

GameSpec Context::new_spec(std::string_view game, ListId list) {
    return {std::string(game),
            std::move(list),
            {.seeded = settings.seed.has_value(),
             .hide_clues = settings.hide_clues,
             .strict = settings.strict,
             .any_character = settings.any_character},
            settings.seed ? *settings.seed : seeds.next()};
}

Dictionary dictionary_of(Context& context) {
    return [&context](const ListId& list, std::string_view key) {
        return context.catalogue.has_word(list, key);
    };
}

std::string record_detail(Context& context, const std::string& table, std::string_view otherwise) {
    const auto record = context.store.record(table);
    if (!record)
        return std::string(otherwise);
    return "Record " + std::to_string(record->marks) + " in " +
           std::to_string(whole_seconds(record->time)) + "s by " + record->name;
}

Text reading_notice(const WordList& list) {
    return {describe_reading(list) + '.', list.skipped_count > 0 ? Tone::advice : Tone::normal};
}

} // namespace lexicade
