#include "lexicade/study/class_report.hpp"

#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal.hpp"

// The command that shows a teacher the class's results on one list.
namespace lexicade::cli {
namespace {

std::string report_tsv(const std::vector<PupilsGame>& games) {
    std::string text = "name\tgames\tfirst\tbest\tmissed\n";
    for (const auto& pupil : sum_up_pupils(games))
        text += join({to_field(pupil.name), std::to_string(pupil.games),
                      std::to_string(pupil.first_marks), std::to_string(pupil.best_marks),
                      to_field(join(pupil.first_missed, ", "))},
                     "\t") +
                '\n';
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
