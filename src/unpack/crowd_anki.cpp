#include "lexicade/unpack/anki_notes.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/json.hpp"

#include <jansson.h>

namespace lexicade::unpacking {
namespace {

void add_crowd_deck(json_t* source, const std::string& parent, AnkiDeck& deck, ByteBudget& budget) {
    for (const auto& model : members_of(json_object_get(source, "note_models")))
        deck.types[text_of(json_object_get(model.value, "crowdanki_uuid"))] =
            note_type_in(model.value);
    const auto name = parent + text_of(json_object_get(source, "name"));
    budget.count_unpacked(name.size());
    deck.decks.push_back(name);
    for (const auto& note : members_of(json_object_get(source, "notes")))
        deck.notes.push_back({text_of(json_object_get(note.value, "note_model_uuid")),
                              texts_in(json_object_get(note.value, "fields")),
                              texts_in(json_object_get(note.value, "tags")),
                              deck.decks.size() - 1});
    for (const auto& child : members_of(json_object_get(source, "children")))
        add_crowd_deck(child.value, name + "::", deck, budget);
}

} // namespace

std::optional<std::vector<Sheet>> read_crowd_anki(json_t* root, ByteBudget& budget) {
    if (text_of(json_object_get(root, "__type__")) != "Deck")
        return std::nullopt;
    AnkiDeck deck;
    add_crowd_deck(root, "", deck, budget);
    return sheets_of(std::move(deck), budget);
}

} // namespace lexicade::unpacking
