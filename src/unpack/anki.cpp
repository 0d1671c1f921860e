#include "lexicade/core/text.hpp"
#include "lexicade/unpack/anki_notes.hpp"
#include "lexicade/unpack/collection.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/json.hpp"
#include "lexicade/unpack/refusal.hpp"

#include <jansson.h>

#include <algorithm>
#include <unordered_map>

namespace lexicade::unpacking {
namespace {

using Values = Collection::Values;
/// Places in a vector, by the ids of what stands there.
using Places = std::unordered_map<std::string, std::size_t>;

/// The newest form comes first, because a package with a newer form also holds an old one, whose
/// only note asks the reader to update Anki.
std::optional<std::string> collection_bytes(const Archive& archive, ByteBudget& budget) {
    if (const auto compressed = archive("collection.anki21b"))
        return decompress_zstd(*compressed, budget);
    if (auto bytes = archive("collection.anki21"))
        return bytes;
    return archive("collection.anki2");
}

Json parse_stored_json(std::string_view text) {
    try {
        return parse_json(text.empty() ? "{}" : text);
    } catch (const std::runtime_error&) {
        refuse_damaged("its note types cannot be read");
    }
}

/// Newer collections have tables for what older ones keep as JSON. Returns the decks' places.
Places read_types_and_decks(const Collection& collection, AnkiDeck& deck) {
    Places places;
    const auto add_deck = [&](std::string_view id, std::string_view name) {
        places.emplace(id, deck.decks.size());
        const auto path = split(name, '\x1F');
        deck.decks.push_back(join({path.begin(), path.end()}, "::"));
    };
    collection.select("col", {"id", "models", "decks"}, [&](const Values& row) {
        const auto models = parse_stored_json(row[1]);
        for (const auto& model : members_of(models.get()))
            deck.types[std::string(model.key)] = note_type_in(model.value);
        const auto decks = parse_stored_json(row[2]);
        for (const auto& listed : members_of(decks.get()))
            add_deck(listed.key, text_of(json_object_get(listed.value, "name")));
    });
    const auto type_of = [&](const Values& row) -> NoteType& {
        return deck.types[std::string(row[0])];
    };
    collection.select("notetypes", {"id", "id", "name"},
                      [&](const Values& row) { type_of(row).name = row[2]; });
    collection.select("fields", {"ntid", "ord", "name"},
                      [&](const Values& row) { type_of(row).fields.emplace_back(row[2]); });
    collection.select("templates", {"ntid", "ord", "config"}, [&](const Values& row) {
        type_of(row).templates.push_back(decode_template(row[2]));
    });
    collection.select("decks", {"id", "id", "name"},
                      [&](const Values& row) { add_deck(row[0], row[2]); });
    return places;
}

Places read_notes(const Collection& collection, AnkiDeck& deck) {
    if (!collection.has_table("notes"))
        refuse_damaged("its notes are not a sound Anki collection");
    Places places;
    collection.select("notes", {"id", "mid", "flds", "tags"}, [&](const Values& row) {
        places.emplace(row[0], deck.notes.size());
        const auto fields = split(row[2], '\x1F');
        auto tags = split(row[3], ' ');
        std::erase(tags, "");
        deck.notes.push_back(
            {std::string(row[1]), {fields.begin(), fields.end()}, {tags.begin(), tags.end()}});
    });
    return places;
}

/// What `due` means depends on the card's type. `first_day` is that of the collection.
AnkiCard card_of(std::string_view type, std::string_view due, std::string_view interval,
                 int first_day) {
    constexpr int most_days = 36'500;
    if (type == "0")
        return {.position = parse_number<long long>(due).value_or(0)};
    if (type != "2")
        return {.position = -1, .rest_days = 0};
    const int rest = std::min(parse_number<int>(interval).value_or(0), most_days);
    return {.position = -1,
            .rest_days = rest,
            .last_review =
                first_day + std::min(parse_number<int>(due).value_or(0), most_days) - rest};
}

void read_cards(const Collection& collection, const Places& decks, const Places& notes,
                AnkiDeck& deck) {
    constexpr std::uint32_t seconds_a_day = 86'400;
    int first_day = 0;
    collection.select("col", {"id", "crt"}, [&](const Values& row) {
        first_day =
            static_cast<int>(parse_number<std::uint32_t>(row[1]).value_or(0) / seconds_a_day);
    });
    enum { nid, ord, type, queue, ivl, did, due, odid, odue };
    collection.select("cards", {"nid", "ord", "type", "queue", "ivl", "did", "due", "odid", "odue"},
                      [&](const Values& row) {
                          const auto place = notes.find(std::string(row[nid]));
                          if (place == notes.end())
                              return;
                          // A card on loan to a filtered deck has its own deck and day apart.
                          const bool on_loan = !row[odid].empty() && row[odid] != "0";
                          auto card =
                              card_of(row[type], row[on_loan ? odue : due], row[ivl], first_day);
                          card.number = parse_number<std::size_t>(row[ord]).value_or(0);
                          card.suspended = row[queue] == "-1";
                          auto& note = deck.notes[place->second];
                          if (const auto home = decks.find(std::string(row[on_loan ? odid : did]));
                              home != decks.end() && note.cards.empty())
                              note.deck = home->second;
                          note.cards.push_back(card);
                      });
}

} // namespace

std::optional<std::vector<Sheet>> read_anki(const Archive& archive, ByteBudget& budget) {
    auto bytes = collection_bytes(archive, budget);
    if (!bytes)
        return std::nullopt;
    AnkiDeck deck;
    {
        const Collection collection(std::move(*bytes));
        const auto decks = read_types_and_decks(collection, deck);
        read_cards(collection, decks, read_notes(collection, deck), deck);
    }
    return sheets_of(std::move(deck), budget);
}

} // namespace lexicade::unpacking
