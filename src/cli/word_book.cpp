#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/card_browser.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/locale.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/quiz/card.hpp"
#include "lexicade/quiz/dictionary.hpp"
#include "lexicade/store/wordnet.hpp"
#include "lexicade/study/follow.hpp"
#include "lexicade/study/keep.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

// The commands for single words: define, add and forget.
namespace lexicade::cli {
namespace {

/// All that is said of one word.
struct Definitions {
    std::vector<ListedWord> listed;
    std::vector<Entry> senses;

    bool empty() const { return listed.empty() && senses.empty(); }
};

/// The shipped and the named lists, and the files that have been played, if they can be read.
std::vector<ListId> readable_lists(Catalogue& catalogue, const Progress& progress) {
    auto lists = shipped_ids();
    for (auto& list : catalogue.named().all()) {
        try {
            catalogue.list(list);
            lists.push_back(std::move(list));
        } catch (const std::runtime_error& cause) {
            complain(cause.what());
        }
    }
    for (const auto& list : progress.lists_with_cards())
        if (list.kind == ListId::Kind::file && std::ranges::count(lists, list.forwards()) == 0 &&
            catalogue.entries_at_hand(list.forwards()) != nullptr)
            lists.push_back(list.forwards());
    return lists;
}

/// A word that is copied from a page often brings a comma or quotes along.
std::string word_in(const std::string& text) {
    constexpr const char* marks = ",;:\" ";
    const auto word = clean_text(text);
    const auto start = std::min(word.find_first_not_of(marks), word.size());
    return word.substr(start, word.find_last_not_of(marks) + 1 - start);
}

/// A word that nothing has, such as "abated", is looked up by its base form.
Definitions look_up(const std::string& word, const std::vector<ListId>& lists, Catalogue& catalogue,
                    const WordNet& wordnet) {
    auto forms = wordnet.base_forms_of(word);
    forms.insert(forms.begin(), {word});
    Definitions found;
    for (auto form = forms.begin(); form != forms.end() && found.empty(); ++form) {
        for (const auto& list : lists)
            for (const Entry* entry :
                 quiz::entries_answered_by(form->word, catalogue.list(list).entries))
                found.listed.push_back({list, *entry});
        found.senses = wordnet.senses_of(form->word);
        std::stable_partition(found.senses.begin(), found.senses.end(), [&](const Entry& sense) {
            return sense.clue.starts_with(form->label);
        });
    }
    return found;
}

Glossary senses_glossary(const std::vector<Entry>& senses) {
    Glossary glossary{senses.front().word + ", in WordNet"};
    for (const auto& sense : senses)
        glossary.terms.push_back(
            {std::to_string(glossary.terms.size() + 1),
             sense.clue + (sense.example.empty() ? "" : ": \"" + sense.example + '"')});
    return glossary;
}

Glossary entry_glossary(std::string caption, const Entry& entry, const Settings& settings) {
    Glossary glossary{std::move(caption),
                      {{"Said", quiz::said_as(quiz::for_card(entry, settings.any_character))},
                       {"Meaning", entry.clue},
                       {"Example", entry.example}}};
    std::erase_if(glossary.terms, [](const Term& term) { return term.meaning.empty(); });
    return glossary;
}

/// Empty at the end of the input.
std::string read_answer() {
    std::array<char, 4096> line{};
    const std::string typed =
        std::fgets(line.data(), line.size(), stdin) == nullptr ? "" : line.data();
    return clean_text(os::typed_as_utf8(typed).value_or(typed));
}

/// The first sense is often not the one that is meant, so none is ever taken unseen.
Entry pick_sense(const Arguments& arguments, const std::vector<Entry>& senses) {
    print_page(arguments, {senses_glossary(senses)});
    for (;;) {
        print("Type a number, or a meaning of your own > ");
        const auto answer = read_answer();
        if (answer.empty())
            throw std::runtime_error("no meaning was chosen, so nothing was added");
        if (count_letters(answer) > 0)
            return {senses.front().word, answer};
        if (const auto number = parse_number<int>(answer);
            number >= 1 && number <= length_of(senses))
            return senses[*number - 1];
        print("There is no such sense.\n");
    }
}

Entry entry_to_add(const Arguments& arguments, const std::string& word, Catalogue& catalogue) {
    const WordNet wordnet(os::wordnet_folder());
    const auto found = look_up(word, shipped_ids(), catalogue, wordnet);
    if (!found.listed.empty())
        return found.listed.front().entry;
    if (!found.senses.empty())
        return pick_sense(arguments, found.senses);
    throw std::runtime_error(
        "no meaning is known for '" + word + "'; type one after it, in quotes" +
        (wordnet.is_installed() ? "" : ", or install WordNet (on Debian, wordnet-base)"));
}

/// Empty if there is no such list yet.
WordList saved_words(const NamedLists& named, const ListId& list) {
    return named.find(list.kind, slug_of(list.name)) ? named.read(list) : WordList{};
}

/// "Hund" finds "der Hund", but "schon" does not find "schön". The end if there is none.
std::vector<Entry>::iterator place_of(const std::string& word, std::vector<Entry>& entries) {
    const auto found = quiz::entries_answered_by(word, entries);
    if (found.empty() || !quiz::judge(quiz::Answer(*found.front()), word).is_exact())
        return entries.end();
    return entries.begin() + (found.front() - entries.data());
}

/// Those written exactly so or, if there are none, those to which it would be a right answer.
std::vector<const Card*> cards_named(const Progress& progress, const std::string& word,
                                     const std::optional<ListId>& list) {
    std::vector<const Card*> cards;
    for (const auto& met : progress.lists_with_cards())
        for (const Card* card : progress.cards_of(met))
            if ((!list || met.forwards() == *list) &&
                quiz::judge(quiz::Answer(card->entry), word).is_right())
                cards.push_back(card);
    const auto differs = [&](const Card* card) {
        return word_identity(card->entry.word) != word_identity(word);
    };
    if (!std::ranges::all_of(cards, differs))
        std::erase_if(cards, differs);
    return cards;
}

} // namespace

int define(const Arguments& arguments) {
    const auto word = word_in(join(arguments.operands, " "));
    if (word.empty())
        throw UsageError("define needs a WORD");
    auto context = open_context(arguments);
    auto progress = read_progress(context.store);
    follow_lists(progress, context.catalogue);
    const auto found = look_up(word, readable_lists(context.catalogue, progress), context.catalogue,
                               WordNet(os::wordnet_folder()));
    Page page;
    for (const auto& [list, entry] : found.listed) {
        const Card* card = progress.card_of(list, entry.word);
        const auto standing =
            card == nullptr ? title_of(list) : learn::standing_of(*card, os::now().study_day());
        page.emplace_back(entry_glossary(entry.word + ", in " + standing, entry, context.settings));
    }
    if (const auto meaning = context.catalogue.shipped().meaning_of(to_lower(word));
        page.empty() && !meaning.empty())
        page.emplace_back(entry_glossary(word + ", in Cats and Cougars", {word, meaning}, {}));
    if (!found.senses.empty())
        page.emplace_back(senses_glossary(found.senses));
    const int status = report_warnings(context.store);
    if (page.empty())
        throw std::runtime_error("no list has '" + word + "'");
    print_page(arguments, page);
    return status;
}

int add_word(const Arguments& arguments) {
    const auto& operands = arguments.operands;
    if (operands.empty() || operands.size() > 2)
        throw UsageError(
            "add takes a WORD and perhaps a MEANING; put each in quotes if it has spaces");
    Entry entry{word_in(operands.front()), operands.size() > 1 ? clean_text(operands[1]) : ""};
    if (!is_playable_word(entry.word))
        throw UsageError("a WORD has two letters or more, and at most " +
                         count_of(max_word_characters, "character"));
    const auto name = checked_list_name(arguments.text("list").value_or("mine"));
    auto context = open_context(arguments);
    const auto& named = context.catalogue.named();
    if (named.find(ListId::Kind::of_class, slug_of(name)))
        throw std::runtime_error("'" + name +
                                 "' is the class's list; name one of your own with --list");
    auto progress = read_progress(context.store);
    const auto list = list_to_save(named, progress, ListId::Kind::named, name);

    auto words = saved_words(named, list);
    if (entry.clue.empty() && place_of(entry.word, words.entries) == words.entries.end()) {
        entry = entry_to_add(arguments, entry.word, context.catalogue);
        // Another window may have added to the list while a sense was being picked.
        words = saved_words(named, list);
    }
    auto& entries = words.entries;
    auto place = place_of(entry.word, entries);
    const bool is_new = place == entries.end();
    const auto where = (entries.empty() ? "a new list, " : "") + list.name;
    entry.whole = !entries.empty() && entries.front().whole;
    if (is_new)
        place = entries.insert(place, entry);
    // A meaning that it has already is kept, as when a file gives a word twice.
    else if (place->clue.find(entry.clue) == std::string::npos)
        place->clue += (place->clue.empty() ? "" : "; ") + entry.clue;
    named.save(list, words);

    auto events = follow_list(progress, context.catalogue, list);
    events.emplace_back(WordEvent{list, *place, Outcome::flipped, 0, GameId(add_id)});
    const bool remembered = context.store.remember(events, os::now());
    print_page(arguments, {entry_glossary((is_new ? "Added " + place->word + " to "
                                                  : place->word + " is already in ") +
                                              where,
                                          *place, context.settings)});
    print(remembered ? "It is due in your next lesson.\n" : "");
    return std::max(report_warnings(context.store), remembered ? 0 : 1);
}

int forget(const Arguments& arguments) {
    if (arguments.operands.empty())
        throw UsageError("forget needs a WORD");
    const auto word = join(arguments.operands, " ");
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    auto progress = read_progress(context.store);
    context.store.remember(follow_lists(progress, context.catalogue), os::now());
    std::vector<Event> drops;
    std::string told;
    for (const Card* card : cards_named(progress, word, list)) {
        drops.emplace_back(WordEvent{card->list, card->entry, Outcome::dropped, 0, "forget"});
        told += "Dropped " + card->entry.word + " of " + title_of(card->list) + ".\n";
    }
    const bool dropped = !drops.empty() && context.store.remember(drops, os::now());
    report_warnings(context.store);
    if (drops.empty())
        throw std::runtime_error("you have no card for '" + word + "'" +
                                 (list ? " in " + title_of(*list) : ""));
    print_text(dropped ? told : "");
    return dropped ? 0 : 1;
}

} // namespace lexicade::cli
