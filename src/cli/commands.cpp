#include "lexicade/cli/commands.hpp"

#include "lexicade/cli/output.hpp"
#include "lexicade/os/places.hpp"

#include <csignal>

namespace lexicade::cli {
namespace {

int dispatch(const Arguments& arguments) {
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? help_text(*arguments.command)
                                    : "lexicade " LEXICADE_VERSION "\n");
        return 0;
    }
    const std::map<std::string_view, int (*)(const Arguments&)> handlers{
        {"", play_menu},         {"vocab", play_vocab},   {"cougars", play_cougars},
        {"review", play_review}, {"scores", show_scores}, {"stats", show_stats},
        {"words", show_words},   {"solve", solve},
    };
    return handlers.at(arguments.command->name)(arguments);
}

} // namespace

int run(std::vector<std::string> words) {
    // Past a file-size limit, a write should fail and be reported, not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return dispatch(parse_arguments(std::move(words)));
    } catch (const UsageError& error) {
        complain(std::string(error.what()) + "; try --help");
        return 2;
    } catch (const std::exception& error) {
        complain(error.what());
        return 1;
    }
}

Ledger open_ledger(const Arguments& arguments) {
    return Ledger({os::data_folder(), arguments.text("scores").value_or(os::scores_folder())});
}

std::optional<OwnList> own_list(const Arguments& arguments) {
    const auto path = arguments.text("words");
    return path ? std::optional(OwnList(*path, read_list_aloud(*path))) : std::nullopt;
}

int report_warnings(Ledger& ledger) {
    for (const auto& warning : ledger.take_warnings())
        complain(warning);
    return ledger.missed_a_file() ? 1 : 0;
}

} // namespace lexicade::cli
