#include "lexicade/study/class_report.hpp"

#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal.hpp"

// The command that shows a teacher the class's results on one list.
namespace lexicade::cli {
namespace {

/// A mark that the pupil does not have is an empty cell, which a mark book does not take for 0.
std::vector<std::string> report_cells(const PupilSummary& pupil) {
    std::vector<std::string> cells{to_field(pupil.name), std::to_string(pupil.games)};
    if (const auto& tries = pupil.forwards) {
        cells.insert(cells.end(),
                     {std::to_string(tries->first_marks), std::to_string(tries->best_marks),
                      to_field(join(tries->first_missed, ", "))});
        if (const auto& test = tries->first_test)
            cells.insert(cells.end(),
                         {std::to_string(test->marks), std::to_string(test->questions)});
    }
    return cells;
}

std::string report_tsv(const std::vector<PupilsGame>& games) {
    const std::vector<std::string> header{"name", "games", "first", "best", "missed", "test", "of"};
    auto text = join(header, "\t") + '\n';
    for (const auto& pupil : sum_up_pupils(games)) {
        auto cells = report_cells(pupil);
        cells.resize(header.size());
        text += join(cells, "\t") + '\n';
    }
    return text;
}

} // namespace

int show_report(const Arguments& arguments) {
    if (arguments.operands.size() != 1)
        throw UsageError("report takes the NAME of one of the class's lists");
    const auto name = clean_text(arguments.operands.front());
    auto context = open_context(arguments);
    const auto games = context.store.class_results(name);
    if (arguments.has("tsv"))
        print(report_tsv(games));
    else
        print_page(arguments, class_report(name, games));
    return report_warnings(context.store);
}

} // namespace lexicade::cli
