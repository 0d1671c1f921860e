#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/curses/loop.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/plain/loop.hpp"
#include "lexicade/plain/narrator.hpp"

#include <unistd.h>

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

/// What is worth keeping in the scrollback once the full screen is gone.
void say_farewell(View last, os::Waiter& waiter) {
    std::erase_if(last.page, [](const Block& block) { return !holds_alternative<Text>(block); });
    std::erase_if(last.notices, [](const Text& notice) { return notice.tone == Tone::good; });
    last.board.reset();
    waiter.write(STDERR_FILENO, plain::tell_warnings(last));
    waiter.write(STDOUT_FILENO, plain::tell_change({}, last));
}

/// However the front end stops, the terminal is restored and the marks are saved before the
/// signal or the error takes its course.
int play(Session& session, bool full_screen) {
    os::Waiter waiter;
    std::exception_ptr error;
    try {
        (full_screen ? curses::run : plain::run)(session, waiter);
    } catch (const std::exception&) {
        error = std::current_exception();
    }
    if (full_screen || !session.finished()) {
        session.close(os::now());
        say_farewell(session.view(os::now()), waiter);
    }
    waiter.pass_on_termination();
    if (error)
        std::rethrow_exception(error);
    return 0;
}

bool wants_full_screen(const Arguments& arguments) {
    return !arguments.has("plain") && curses::is_available();
}

int play_game(const Arguments& arguments, Sitting& sitting, Game game) {
    const bool full_screen = wants_full_screen(arguments);
    const bool once = !full_screen && !game.played_in_runs;
    Session session(sitting, std::move(game),
                    once ? Session::Rounds::once : Session::Rounds::until_left, os::now());
    return play(session, full_screen);
}

} // namespace

int play_menu(const Arguments& arguments) {
    auto sitting = open_sitting(arguments);
    Session session(sitting, os::now());
    return play(session, wants_full_screen(arguments));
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
