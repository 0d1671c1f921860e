#include "lexicade/arcade/menu.hpp"
#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/list_builder.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/store/exporter.hpp"
#include "lexicade/store/journal.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>

namespace lexicade::cli {
namespace {

std::string scores_tsv(Store& store) {
    std::string text = "table\trank\tname\tmarks\tseconds\tdate\n";
    for (const auto& table : all_tables(store)) {
        int rank = 0;
        for (const auto& score : store.top_ten(table))
            text += join({table, std::to_string(++rank), to_field(score.name),
                          std::to_string(score.marks), format_thousandths(score.time.count(), 3),
                          format_date(score.date)},
                         "\t") +
                    '\n';
    }
    return text;
}

/// With every list as it is now. A report stores nothing.
Progress present_progress(Context& context) {
    auto progress = read_progress(context.store);
    follow_lists(progress, context.catalogue);
    return progress;
}

std::string stats_tsv(Context& context, Date day) {
    std::string text = "list\twords\tunseen\tlearning\tknown\tdue\n";
    for (const auto& counts : count_lists(present_progress(context), context.catalogue, day)) {
        text += to_field(name_of(counts.list));
        for (const int count :
             {counts.words(), counts.unseen, counts.learning(), counts.known, counts.due})
            text += '\t' + std::to_string(count);
        text += '\n';
    }
    return text;
}

/// A word of two lists has one row with both meanings, since Anki keeps one note for a word.
std::vector<Entry> words_being_learnt(Context& context) {
    const auto progress = present_progress(context);
    importing::ListBuilder builder;
    for (const Card* card : progress.cards())
        if (!card->known)
            builder.add(0, context.catalogue.full_entry(card->list, card->entry));
    return std::move(builder.list.entries);
}

std::vector<Entry> secrets_as_entries(const Catalogue& catalogue, int length) {
    std::vector<Entry> entries;
    for (const auto& secret : catalogue.shipped().secrets(length))
        entries.push_back({encode_utf8(secret)});
    return entries;
}

/// A player's words are printed as their list has them, without the clues that they would borrow.
WordList chosen_words(const Arguments& arguments, Context& context) {
    auto& catalogue = context.catalogue;
    if (arguments.has("words") || !arguments.operands.empty()) {
        const auto path =
            arguments.has("words") ? *arguments.text("words") : arguments.operands.front();
        return read_list_aloud(catalogue, path, reading_of(arguments, path, context.store));
    }
    arguments.refuse_reading_options();
    if (arguments.has("missed"))
        return {words_being_learnt(context)};
    if (const auto length = arguments.length())
        return {secrets_as_entries(catalogue, *length)};
    const auto list = chosen_list(arguments, context)->forwards();
    return {list.is_named() ? catalogue.named().read(list).entries : catalogue.list(list).entries};
}

} // namespace

int show_scores(const Arguments& arguments) {
    auto context = open_context(arguments);
    if (arguments.has("tsv"))
        print(scores_tsv(context.store));
    else
        print_page(arguments, scores_page(context));
    return report_warnings(context.store);
}

int show_stats(const Arguments& arguments) {
    auto context = open_context(arguments);
    if (arguments.has("tsv"))
        print(stats_tsv(context, os::now().study_day()));
    else
        print_page(arguments, stats_page(context, os::now()));
    return report_warnings(context.store);
}

int show_words(const Arguments& arguments) {
    auto sources = arguments.operands;
    for (const char* option : {"level", "list", "words", "length", "missed"})
        if (arguments.has(option))
            sources.push_back(std::string("--") + option);
    if (sources.size() != 1)
        throw UsageError("words takes one of FILE, --level, --list, --length and --missed" +
                         (sources.empty() ? "" : ", not '" + join(sources, "' and '") + "'"));
    auto context = open_context(arguments);
    auto list = chosen_words(arguments, context);
    if (arguments.has("reverse"))
        list = reversed(std::move(list));
    if (arguments.has("tsv"))
        print(format_word_table(list.entries));
    else
        print(arguments.has("missed") ? format_flash_cards(list.entries)
                                      : format_word_list(list.entries));
    const int status = report_warnings(context.store);
    complain(describe_reading(list));
    return status;
}

} // namespace lexicade::cli
