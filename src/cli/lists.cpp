#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"
#include "lexicade/study/keep.hpp"

#include <filesystem>

// The commands for named lists.
namespace lexicade::cli {
namespace {

ListId::Kind kind_of(const Arguments& arguments) {
    return arguments.has("class") ? ListId::Kind::of_class : ListId::Kind::named;
}

void add_list(const Arguments& arguments, Context& context) {
    const auto& operands = arguments.operands;
    const bool name_was_typed = operands.size() > 2;
    const std::filesystem::path file = operands[1];
    const auto name = checked_list_name(name_was_typed ? operands[2] : file.stem().string());
    const auto language = arguments.language();
    auto read =
        read_list_aloud(context.catalogue, file, reading_of(arguments, file, context.store));
    if (arguments.has("reverse")) {
        read = reversed(std::move(read));
        read.language.clear();
    }
    read.language = language.value_or(read.language);

    constexpr std::size_t entries_shown = 5;
    Glossary first;
    for (std::size_t index = 0; index < std::min(entries_shown, read.entries.size()); ++index)
        first.terms.push_back({read.entries[index].word, read.entries[index].clue});
    const auto closing = describe_reading(read) + ".\n";

    auto kept = keep_list(context.catalogue, context.store, {kind_of(arguments), name},
                          name_was_typed, std::move(read), os::now());
    if (language)
        context.store.remember({set_language(kept.list, *language)}, os::now());
    first.caption = (kept.was_updated ? "Updated " : "Added ") + kept.list.name +
                    (arguments.has("class") ? " for the class" : "") + ", which begins";
    kept.news.push_back(closing);
    print_page(arguments, {first});
    print_text('\n' + join(kept.news, "\n"));
    if (arguments.has("class") && context.catalogue.named().class_lists_can_be_moved())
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
    print_text("Removed " + list->name +
               ". Its progress and scores stay, in case it is added again.\n");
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
