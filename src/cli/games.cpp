#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/cli/play.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"

namespace lexicade::cli {
namespace {

std::string login_as_name() {
    const auto name = to_name(os::login_name());
    return name.empty() ? "Player" : name;
}

Sitting open_sitting(const Arguments& arguments) {
    return {
        ShippedWords(os::words_folder()),
        open_ledger(arguments),
        {arguments.seed(), arguments.name(), arguments.has("no-clues"), arguments.has("strict")},
        login_as_name,
        Random(os::random_seed())};
}

FrontEnd front_end_for(const Arguments& arguments) {
    return !arguments.has("plain") && curses::is_available() ? FrontEnd::curses : FrontEnd::plain;
}

int play_game(const Arguments& arguments, Sitting& sitting, Game game) {
    const auto front_end = front_end_for(arguments);
    const bool once = front_end == FrontEnd::plain && !game.played_in_runs;
    Session session(sitting, std::move(game),
                    once ? Session::Rounds::once : Session::Rounds::until_left, os::now());
    play_to_the_end(session, front_end);
    return 0;
}

} // namespace

int play_menu(const Arguments& arguments) {
    auto sitting = open_sitting(arguments);
    Session session(sitting, os::now());
    play_to_the_end(session, front_end_for(arguments));
    return 0;
}

int play_vocab(const Arguments& arguments) {
    arguments.refuse_together("level", "words");
    const auto level = arguments.level();
    if (!level && !arguments.has("words"))
        return play_menu(arguments);
    auto sitting = open_sitting(arguments);
    return play_game(arguments, sitting,
                     level ? open_level(sitting, *level)
                           : open_own_list(sitting, *own_list(arguments)));
}

int play_cougars(const Arguments& arguments) {
    const auto today = os::now().today;
    CougarsChoice choice{.length = arguments.length().value_or(cougars::default_length),
                         .classic = arguments.has("classic"),
                         .daily = arguments.daily(today)};
    arguments.refuse_together("classic", "words");
    if (choice.length != cougars::default_length)
        arguments.refuse_together("classic", "length");
    auto sitting = open_sitting(arguments);
    choice.own = own_list(arguments);
    return play_game(arguments, sitting, open_cougars(sitting, choice, today));
}

int play_review(const Arguments& arguments) {
    auto sitting = open_sitting(arguments);
    try {
        return play_game(arguments, sitting, open_review(sitting, os::now().today));
    } catch (const NothingDue& nothing) {
        print(std::string(nothing.what()) + '\n');
        return report_warnings(sitting.ledger);
    }
}

} // namespace lexicade::cli
