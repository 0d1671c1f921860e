#include "lexicade/unpack/anki_notes.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/unpack/html.hpp"
#include "lexicade/unpack/json.hpp"

#include <jansson.h>

#include <algorithm>
#include <span>
#include <utility>

namespace lexicade::unpacking {
namespace {

using Notes = std::vector<std::pair<std::size_t, Note*>>;

struct Furigana {
    std::string written;
    std::string reading;
};

/// "世[よ]の 中[なか]" is written 世の中 and read よのなか. A base runs back to the last space.
Furigana take_apart(std::string_view text) {
    Furigana parts;
    for (auto open = text.find('['); open != std::string_view::npos; open = text.find('[')) {
        const auto close = text.find(']', open);
        if (close == std::string_view::npos)
            break;
        const auto base = text.substr(0, open).rfind(' ') + 1;
        const auto before = text.substr(0, base == 0 ? 0 : base - 1);
        parts.written.append(before).append(text.substr(base, open - base));
        parts.reading.append(before).append(text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
    parts.written += text;
    if (!parts.reading.empty())
        parts.reading += text;
    return parts;
}

/// The template that most of the cards have.
std::size_t usual_card(const Notes& notes, std::size_t templates) {
    std::vector<int> counts(std::max<std::size_t>(templates, 1));
    for (const auto& numbered : notes)
        for (const auto& card : numbered.second->cards)
            if (card.number < counts.size() && !card.suspended)
                ++counts[card.number];
    return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
}

/// A note stands as its usual card does. One with deletions, or without that card, stands as its
/// weakest.
importing::RowFacts facts_of(Note& note, std::size_t number, const std::string& deck,
                             std::optional<std::size_t> usual) {
    importing::RowFacts facts{number, std::move(note.tags)};
    facts.groups.insert(facts.groups.begin(), deck);
    if (!note.cards.empty()) {
        const auto card = std::ranges::min(note.cards, {}, [&](const AnkiCard& one) {
            return std::tuple(one.suspended, one.number != usual, one.rest_days);
        });
        facts.left_out = card.suspended ? "suspended in Anki" : "";
        facts.rest_days = card.rest_days;
        facts.last_review = card.last_review;
    }
    if (std::ranges::any_of(note.fields, [](const std::string& field) {
            return field.find("::image-occlusion:") != std::string::npos;
        }))
        facts.left_out = "asked by a picture";
    return facts;
}

/// The pair that a card asks by comes first. Templates do not say which of the two is the word,
/// unless one is typed, so they keep the order of the fields.
void state_columns(Sheet& sheet, FieldUses uses) {
    const auto first_rows =
        std::span(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), 100));
    const auto has_words = [&](std::size_t column) {
        const auto filled = std::ranges::count_if(first_rows, [&](const auto& cells) {
            return column < cells.size() &&
                   count_letters(importing::without_sounds(first_characters(cells[column], 200))) >
                       0;
        });
        return 2 * filled > std::ssize(first_rows);
    };
    auto& shown = sheet.shown_columns;
    const auto add = [&](std::size_t column) {
        if (std::ranges::count(shown, column) == 0)
            shown.push_back(column);
    };
    sheet.states_word = uses.typed && has_words(*uses.typed);
    if (sheet.states_word)
        add(*uses.typed);
    for (const auto* side : {&uses.question, &uses.answer})
        if (const auto first = std::ranges::find_if(
                *side,
                [&](std::size_t column) { return column != uses.typed && has_words(column); });
            first != side->end() && shown.size() < 2)
            add(*first);
    if (!sheet.states_word)
        std::ranges::sort(shown);
    for (const auto* side : {&uses.answer, &uses.question, &uses.elsewhere})
        std::ranges::for_each(*side, add);
    // A card that a script draws, or that asks by a picture, says nothing of its words.
    if (!sheet.states_word && std::ranges::count_if(shown, has_words) < 2)
        shown.clear();
}

Sheet sheet_of(const NoteType& type, const Notes& notes, const AnkiDeck& deck, ByteBudget& budget) {
    const auto usual = usual_card(notes, type.templates.size());
    auto uses = uses_of(type.fields, type.templates, usual);
    Sheet sheet{
        .name = type.name, .column_names = type.fields, .languages = uses.languages, .anki = true};
    std::map<std::size_t, std::size_t> reading_columns;
    for (const auto field : uses.with_furigana) {
        uses.elsewhere.push_back(reading_columns[field] = sheet.column_names.size());
        sheet.column_names.push_back(type.fields[field] + " reading");
    }
    const bool is_cloze =
        uses.typed && type.templates.front().question.find("cloze:") != std::string::npos;
    for (std::size_t row = 0; row < notes.size(); ++row) {
        auto& note = *notes[row].second;
        budget.set_facts(sheet, row,
                         facts_of(note, notes[row].first, deck.decks[note.deck],
                                  is_cloze ? std::nullopt : std::optional(usual)));
        for (std::size_t column = 0; column < note.fields.size(); ++column) {
            auto text = text_of_html(std::exchange(note.fields[column], {}));
            if (const auto reading = reading_columns.find(column);
                reading != reading_columns.end()) {
                const auto parts = take_apart(importing::without_sounds(text));
                budget.set_cell(sheet, row, reading->second, parts.reading);
                text = parts.written;
            }
            budget.set_cell(sheet, row, column, text);
        }
    }
    state_columns(sheet, std::move(uses));
    return sheet;
}

} // namespace

NoteType note_type_in(json_t* model) {
    NoteType type{text_of(json_object_get(model, "name"))};
    for (const auto& field : members_of(json_object_get(model, "flds")))
        type.fields.push_back(text_of(json_object_get(field.value, "name")));
    for (const auto& card : members_of(json_object_get(model, "tmpls")))
        type.templates.push_back({text_of(json_object_get(card.value, "qfmt")),
                                  text_of(json_object_get(card.value, "afmt"))});
    return type;
}

std::vector<Sheet> sheets_of(AnkiDeck deck, ByteBudget& budget) {
    // A sheet's number follows the notes as they are stored, so that --sheet N keeps its meaning.
    std::map<std::string, std::size_t> places;
    for (const auto& note : deck.notes)
        places.emplace(note.type, places.size());
    std::vector<std::string> deck_order(deck.decks.size());
    std::ranges::transform(deck.decks, deck_order.begin(), to_lower);
    std::ranges::stable_sort(deck.notes, {}, [&](const Note& note) {
        return std::pair(std::string_view(deck_order[note.deck]),
                         note.cards.empty() ? 0 : note.cards.front().position);
    });
    std::vector<Notes> of_type(places.size());
    for (std::size_t index = 0; index < deck.notes.size(); ++index)
        of_type[places[deck.notes[index].type]].emplace_back(index + 1, &deck.notes[index]);
    std::vector<Sheet> sheets(places.size());
    for (const auto& [id, place] : places)
        sheets[place] = sheet_of(deck.types[id], of_type[place], deck, budget);
    return sheets;
}

} // namespace lexicade::unpacking
