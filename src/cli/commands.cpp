#include "lexicade/cli/commands.hpp"

#include "lexicade/cli/output.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/locale.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/os/speaker.hpp"
#include "lexicade/study/readings.hpp"

#include <csignal>

namespace lexicade::cli {
namespace {

std::string login_as_name() {
    const auto name = to_pupil_name(os::login_name());
    return name.empty() ? "Player" : name;
}

/// A game's switches have the names of its options on the command line.
GameOptions switches_in(const Arguments& arguments) {
    auto switches = arguments.options;
    std::erase_if(switches, [](const auto& option) { return !option.second.empty(); });
    return switches;
}

Folders folders_for(const Arguments& arguments) {
    return {os::data_folder(), arguments.text("scores").value_or(os::scores_folder())};
}

int dispatch(const Arguments& arguments) {
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? help_text(*arguments.command)
                                    : "lexicade " LEXICADE_VERSION "\n");
        return 0;
    }
    const auto folders = folders_for(arguments);
    keep_private(folders.history, folders.scores);
    const std::map<std::string_view, int (*)(const Arguments&)> handlers{
        {"", play_menu},         {"vocab", play_vocab},   {"cougars", play_cougars},
        {"rush", play_rush},     {"learn", play_lesson},  {"review", play_review},
        {"forget", forget},      {"lists", manage_lists}, {"report", show_report},
        {"scores", show_scores}, {"stats", show_stats},   {"words", show_words},
        {"solve", solve},        {"duel", play_duel},     {"define", define},
        {"add", add_word},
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
    } catch (const std::bad_alloc&) {
        complain("there is not enough memory");
        return 1;
    } catch (const std::exception& error) {
        complain(error.what());
        return 1;
    }
}

Context open_context(const Arguments& arguments) {
    const auto folders = folders_for(arguments);
    return {Catalogue(ShippedWords(os::words_folder()), NamedLists(folders.history, folders.scores),
                      os::unpacker_path()),
            Store(folders),
            {.seed = arguments.seed(),
             .name = arguments.name(),
             .options = switches_in(arguments),
             .any_character = os::terminal_shows_any_character(),
             .has_voice = os::has_voice(),
             .home = os::variable("HOME")},
            login_as_name,
            Random(os::random_seed())};
}

ReadOptions reading_of(const Arguments& arguments, const std::string& path, Store& store) {
    const auto given = arguments.read_options();
    return reading_for(read_progress(store, Words::skipped), path, given);
}

std::optional<ListId> chosen_list(const Arguments& arguments, Context& context) {
    auto& catalogue = context.catalogue;
    arguments.refuse_together("level", "words");
    arguments.refuse_together("level", "list");
    arguments.refuse_together("list", "words");
    if (!arguments.has("words"))
        arguments.refuse_reading_options();

    const auto language = arguments.language();

    std::optional<ListId> list;
    if (const auto level = arguments.level()) {
        list = id_of(shipped_lists.at(*level));
    } else if (const auto name = arguments.text("list")) {
        list = catalogue.find(clean_text(*name));
        if (!list)
            throw std::runtime_error("no list is called '" + *name + "'; see 'lexicade lists'");
    } else if (const auto path = arguments.text("words")) {
        const auto given = arguments.read_options();
        const auto noted = read_progress(context.store, Words::skipped);
        const auto options = reading_for(noted, *path, given);
        list =
            add_file(catalogue, noted, *path, options, read_list_aloud(catalogue, *path, options));
    }
    if (language && (!list || list->is_shipped()))
        throw UsageError("--language needs a list of your own, named by --list or --words");
    if (language)
        context.store.remember({set_language(*list, *language)}, os::now());
    if (!list && arguments.has("reverse"))
        throw UsageError("--reverse needs a list to turn round");
    if (list)
        list->reversed = arguments.has("reverse");
    return list;
}

int report_warnings(Store& store) {
    for (const auto& warning : store.take_warnings())
        complain(warning);
    return store.missed_a_file() ? 1 : 0;
}

} // namespace lexicade::cli
