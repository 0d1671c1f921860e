#include "lexicade/arcade/schedule.hpp"
#include "lexicade/arcade/stats.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/page_layout.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/plain/narrator.hpp"
#include "lexicade/store/journal.hpp"

namespace lexicade::cli {
namespace {

void print_page(const Arguments& arguments, const Page& page) {
    constexpr int width = 80;
    print(arguments.has("plain") ? plain::tell_page(page) : layout::page_text(page, width));
}

std::string scores_tsv(Ledger& ledger) {
    std::string text = "table\trank\tname\tmarks\tseconds\tdate\n";
    for (const auto& table : all_tables(ledger)) {
        int rank = 0;
        for (const auto& score : ledger.top_ten(table))
            text += join({table, std::to_string(++rank), to_field(score.name),
                          std::to_string(score.marks), format_thousandths(score.time.count(), 3),
                          format_date(score.date)},
                         "\t") +
                    '\n';
    }
    return text;
}

std::vector<Entry> words_being_learnt(Ledger& ledger) {
    const Progress progress(ledger);
    std::vector<Entry> entries;
    for (const auto& card : progress.cards())
        if (!card.learnt())
            entries.push_back(card.last_miss.entry());
    return entries;
}

std::vector<Entry> chosen_words(const Arguments& arguments, Ledger& ledger) {
    if (!arguments.operands.empty())
        return read_list_aloud(arguments.operands.front()).entries;
    if (arguments.has("missed"))
        return words_being_learnt(ledger);
    const ShippedWords words(os::words_folder());
    if (const auto level = arguments.level())
        return words.level(levels.at(*level));
    std::vector<Entry> entries;
    for (const auto& secret : words.secrets(*arguments.length()))
        entries.push_back({encode_utf8(secret)});
    return entries;
}

} // namespace

int show_scores(const Arguments& arguments) {
    auto ledger = open_ledger(arguments);
    if (arguments.has("tsv"))
        print(scores_tsv(ledger));
    else
        print_page(arguments, scores_page(ledger));
    return report_warnings(ledger);
}

int show_stats(const Arguments& arguments) {
    auto ledger = open_ledger(arguments);
    print_page(arguments, stats_page(ledger, os::now().today));
    return report_warnings(ledger);
}

int show_words(const Arguments& arguments) {
    auto sources = arguments.operands;
    for (const char* option : {"level", "length", "missed"})
        if (arguments.has(option))
            sources.push_back(std::string("--") + option);
    if (sources.size() != 1)
        throw UsageError("words takes one of FILE, --level, --length and --missed" +
                         (sources.empty() ? "" : ", not '" + join(sources, "' and '") + "'"));
    auto ledger = open_ledger(arguments);
    print(format_word_list(chosen_words(arguments, ledger)));
    return report_warnings(ledger);
}

} // namespace lexicade::cli
