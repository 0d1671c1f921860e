#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/study/corrections.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <filesystem>

// The commands for named lists.
namespace lexicade::cli {
namespace {

ListId::Kind kind_of(const Arguments& arguments) {
    return arguments.has("class") ? ListId::Kind::of_class : ListId::Kind::named;
}

/// Returns how the list will change, in words. Two files may share a name by chance, so only a name
/// that was typed replaces a list with another.
std::string check_replacement(const NamedLists& named, const ListId& list,
                              const std::vector<Entry>& entries, bool name_was_typed) {
    std::vector<Entry> earlier;
    try {
        earlier = named.read(list).entries;
    } catch (const std::runtime_error&) {
        if (!name_was_typed)
            throw;
    }
    const auto change = compare_lists(earlier, entries);
    if (!name_was_typed && 2 * (change.went - change.corrected) > length_of(earlier))
        throw std::runtime_error("there is a list called '" + list.name +
                                 "' already, with mostly other words; type that name after the "
                                 "file to replace it, or another name to keep both");
    return count_of(change.came, "word") + " came and " + std::to_string(change.went) + " went.\n";
}

/// No file has the meanings that were typed for them. Returns how many were put back.
int keep_added_words(const Progress& progress, const ListId& list, std::vector<Entry>& entries) {
    std::set<std::string> listed;
    for (const auto& entry : entries)
        listed.insert(word_identity(entry.word));
    const auto before = length_of(entries);
    for (const Card* card : progress.cards_of(list))
        if (card->was_added && !card->rests && !listed.contains(word_identity(card->entry.word)))
            entries.push_back(card->entry);
    return length_of(entries) - before;
}

void add_list(const Arguments& arguments, Context& context) {
    const auto& operands = arguments.operands;
    const bool name_was_typed = operands.size() > 2;
    const std::filesystem::path file = operands[1];
    const auto name = checked_list_name(name_was_typed ? operands[2] : file.stem().string());
    auto read = read_list_aloud(context.catalogue, file, arguments.read_options());
    if (arguments.has("reverse")) {
        read.entries = reversed_or_refused(read.entries);
        read.language.clear();
    }

    const auto& named = context.catalogue.named();
    auto progress = read_progress(context.store);
    const auto list = list_to_save(named, progress, kind_of(arguments), name);
    const bool replaces = named.find(list.kind, slug_of(name)).has_value();
    const auto closing = describe_reading(read) + ".\n";
    const int kept = replaces ? keep_added_words(progress, list, read.entries) : 0;
    auto change = replaces ? check_replacement(named, list, read.entries, name_was_typed) : "";
    if (kept > 0)
        change += "It keeps " + count_of(kept, "word") + " from 'lexicade add'.\n";
    // The file may have been mended since it was played, and its cards must catch up to be taken
    // over.
    auto events = follow_lists(progress, context.catalogue);
    if (const auto language = arguments.language()) {
        read.language = *language;
        events.emplace_back(set_language(list, *language));
    }
    context.catalogue.put(list, read);
    for (auto& event : follow_list(progress, context.catalogue, list))
        events.push_back(std::move(event));

    constexpr std::size_t entries_shown = 5;
    Glossary first{(replaces ? "Updated " : "Added ") + list.name +
                   (arguments.has("class") ? " for the class" : "") + ", which begins"};
    for (std::size_t index = 0; index < std::min(entries_shown, read.entries.size()); ++index)
        first.terms.push_back({read.entries[index].word, read.entries[index].clue});
    change = '\n' + change + closing;

    // All that needs much memory comes first, so that an add which fails leaves the old list.
    named.save(list, read);
    try {
        context.store.remember(events, os::now());
    } catch (const std::bad_alloc&) {
        // The next game on the list works the same events out again.
    }
    print_page(arguments, {first});
    print(change);
    if (arguments.has("class") && named.class_lists_can_be_moved())
        complain("pupils could move this list out of the scores folder; 'chmod +t' on the folder "
                 "stops that");
}

void remove_list(const Arguments& arguments, Context& context) {
    const auto& name = arguments.operands[1];
    const auto list = context.catalogue.named().find(kind_of(arguments), slug_of(clean_text(name)));
    if (!list)
        throw std::runtime_error((arguments.has("class") ? "the class has" : "you have") +
                                 (" no list called '" + name + "'"));
    auto progress = read_progress(context.store);
    // Its words are noted first, so that the same list under another name can take over its cards.
    context.store.remember(follow_lists(progress, context.catalogue), os::now());
    context.catalogue.named().remove(*list);
    context.store.remember(follow_lists(progress, context.catalogue), os::now());
    print("Removed " + list->name + ". Its progress and scores stay, in case it is added again.\n");
}

/// Returns whether every list could be read.
bool show_every_list(const Arguments& arguments, Context& context) {
    auto lists = shipped_ids();
    for (auto& list : context.catalogue.named().all())
        lists.push_back(std::move(list));

    auto progress = read_progress(context.store);
    Table table{"", {{"List"}, {"From"}}};
    for (const char* title : {"Words", "Known", "Learning", "Due"})
        table.columns.push_back({title, Column::Align::right});
    for (const auto& list : lists) {
        const auto* from = list.kind == ListId::Kind::of_class ? "class" : "own";
        from = list.is_shipped() ? "shipped" : from;
        try {
            follow_list(progress, context.catalogue, list);
            const auto counts =
                count_list(progress, context.catalogue, list, os::now().study_day());
            table.rows.push_back(
                {{list.name, from, std::to_string(counts.words()), std::to_string(counts.known),
                  std::to_string(counts.learning()), std::to_string(counts.due)},
                 list.name + " (" + from + "): " + describe(counts) + '.'});
        } catch (const std::runtime_error& cause) {
            complain(cause.what());
        }
    }
    print_page(arguments, {table});
    return table.rows.size() == lists.size();
}

} // namespace

std::string checked_list_name(const std::string& text) {
    auto name = clean_text(text);
    if (name.empty() || name == "-" || first_characters(name, max_list_name_length) != name)
        throw UsageError("a list needs a NAME of 1 to " +
                         count_of(max_list_name_length, "character") + ", not '" + text + "'");
    if (find_shipped({ListId::Kind::shipped, to_lower(name)}) != nullptr)
        throw UsageError("'" + name + "' is the name of a shipped list; give it another NAME");
    return name;
}

ListId list_to_save(const NamedLists& named, const Progress& progress, ListId::Kind kind,
                    std::string name) {
    for (const auto& noted : progress.lists())
        if (noted.first.kind == kind && slug_of(noted.first.name) == slug_of(name))
            name = noted.first.name;
    return named.find(kind, slug_of(name)).value_or(named.id_for(kind, name));
}

int manage_lists(const Arguments& arguments) {
    const auto& operands = arguments.operands;
    const bool adds = operands.size() >= 2 && operands.size() <= 3 && operands[0] == "add";
    const bool removes = operands.size() == 2 && operands[0] == "remove";
    if (!operands.empty() && !adds && !removes)
        throw UsageError("lists takes 'add FILE [NAME]' or 'remove NAME', not '" +
                         join(operands, " ") + "'");
    if (!adds)
        arguments.refuse_reading_options();
    if (!adds && arguments.has("language"))
        throw UsageError("--language goes with 'lists add', or with a game on the list");
    auto context = open_context(arguments);
    bool all_read = true;
    if (adds)
        add_list(arguments, context);
    else if (removes)
        remove_list(arguments, context);
    else
        all_read = show_every_list(arguments, context);
    return std::max(report_warnings(context.store), all_read ? 0 : 1);
}

} // namespace lexicade::cli
