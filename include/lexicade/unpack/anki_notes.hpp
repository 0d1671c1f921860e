#pragma once

#include "lexicade/unpack/anki_templates.hpp"
#include "lexicade/unpack/byte_budget.hpp"

#include <map>

struct json_t;

// An Anki deck, whether it came as a package or as CrowdAnki's JSON.
namespace lexicade::unpacking {

struct NoteType {
    std::string name;
    std::vector<std::string> fields;
    std::vector<CardTemplate> templates;
};

struct AnkiCard {
    /// Its template or, for a cloze note, its deletion; from 0.
    std::size_t number = 0;
    /// Its place in the deck's order of new cards.
    long long position = 0;
    bool suspended = false;
    /// As in RowFacts.
    int rest_days = -1;
    int last_review = 0;
};

struct Note {
    std::string type;
    std::vector<std::string> fields;
    std::vector<std::string> tags;
    /// A place in AnkiDeck::decks.
    std::size_t deck = 0;
    std::vector<AnkiCard> cards;
};

struct AnkiDeck {
    /// By their ids.
    std::map<std::string, NoteType> types;
    /// As "German::Unit 2". The first is for notes whose deck is not known.
    std::vector<std::string> decks{""};
    std::vector<Note> notes;
};

/// As older collections and CrowdAnki write it.
NoteType note_type_in(json_t* model);

/// A sheet for each note type, with the notes numbered in the author's order.
std::vector<Sheet> sheets_of(AnkiDeck deck, ByteBudget& budget);

} // namespace lexicade::unpacking
