#include "lexicade/cli/commands.hpp"

#include "lexicade/cli/output.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"

#include <csignal>

namespace lexicade::cli {
namespace {

std::string login_as_name() {
    const auto name = to_name(os::login_name());
    return name.empty() ? "Player" : name;
}

int dispatch(const Arguments& arguments) {
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? help_text(*arguments.command)
                                    : "lexicade " LEXICADE_VERSION "\n");
        return 0;
    }
    const std::map<std::string_view, int (*)(const Arguments&)> handlers{
        {"", play_menu},         {"vocab", play_vocab},   {"cougars", play_cougars},
        {"learn", play_lesson},  {"review", play_review}, {"forget", forget},
        {"scores", show_scores}, {"stats", show_stats},   {"words", show_words},
        {"solve", solve},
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

Context open_context(const Arguments& arguments) {
    return {Catalogue(os::words_folder()),
            Store({os::data_folder(), arguments.text("scores").value_or(os::scores_folder())}),
            {arguments.seed(), arguments.name(), arguments.has("no-clues"), arguments.has("strict"),
             os::terminal_shows_any_letter()},
            login_as_name,
            Random(os::random_seed())};
}

std::optional<ListId> chosen_list(const Arguments& arguments, Catalogue& catalogue) {
    arguments.refuse_together("level", "words");
    arguments.refuse_together("level", "list");
    arguments.refuse_together("list", "words");
    if (const auto level = arguments.level())
        return id_of(shipped_lists.at(*level));
    if (const auto name = arguments.text("list")) {
        const ListId list{ListId::Kind::shipped, to_lower(*name)};
        if (find_shipped(list) == nullptr)
            throw std::runtime_error("no list is called '" + *name + "'");
        return list;
    }
    if (const auto path = arguments.text("words"))
        return catalogue.add(*path, read_list_aloud(*path));
    return std::nullopt;
}

int report_warnings(Store& store) {
    for (const auto& warning : store.take_warnings())
        complain(warning);
    return store.missed_a_file() ? 1 : 0;
}

} // namespace lexicade::cli
