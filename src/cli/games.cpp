#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/cli/play.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/learn/opener.hpp"
#include "lexicade/games/rush/opener.hpp"
#include "lexicade/games/vocab/opener.hpp"
#include "lexicade/os/clock.hpp"
#include "lexicade/os/places.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace lexicade::cli {
namespace {

/// Whether plain mode plays one game and exits, as a script would want, or asks to play again.
enum class InPlainMode { one_game, asks_again };

FrontEnd front_end_for(const Arguments& arguments) {
    const auto support =
        arguments.has("plain") ? curses::Support::too_simple : curses::check_terminal();
    if (support == curses::Support::unknown)
        complain("this system does not know TERM=" + os::variable("TERM") +
                 ", so this is plain mode; for the full screen, set TERM=xterm-256color");
    return support == curses::Support::full ? FrontEnd::curses : FrontEnd::plain;
}

/// A list that came on standard input has used it up, so the keys must come from the terminal.
void take_keys_from_terminal() {
    const int terminal = isatty(STDOUT_FILENO) != 0 ? open("/dev/tty", O_RDONLY) : -1;
    if (terminal >= 0) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

int play(const Arguments& arguments, Context& context, const Target& first, InPlainMode in_plain) {
    if (arguments.text("words") == "-")
        take_keys_from_terminal();
    const auto front_end = front_end_for(arguments);
    const bool plain = front_end == FrontEnd::plain;
    const SessionMode mode{.can_hide_word = !plain,
                           .one_game = plain && in_plain == InPlainMode::one_game};
    Session session(context, first, mode, os::now());
    const bool nothing_to_play = session.finished();
    play_to_the_end(session, front_end);
    return nothing_to_play ? report_warnings(context.store) : 0;
}

} // namespace

int play_menu(const Arguments& arguments) {
    auto context = open_context(arguments);
    const auto front_end = front_end_for(arguments);
    Session session(context, {.can_hide_word = front_end == FrontEnd::curses}, os::now());
    play_to_the_end(session, front_end);
    return 0;
}

int play_vocab(const Arguments& arguments) {
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    arguments.refuse_together("test", "no-clues");
    if (!list && arguments.has("test"))
        throw UsageError("--test needs --level, --list or --words");
    if (!list)
        return play_menu(arguments);
    return play(arguments, context, context.new_spec(vocab::game_id, *list), InPlainMode::one_game);
}

int play_cougars(const Arguments& arguments) {
    const int length = arguments.length().value_or(cougars::default_length);
    arguments.refuse_together("classic", "words");
    arguments.refuse_together("classic", "list");
    if (length != cougars::default_length)
        arguments.refuse_together("classic", "length");
    auto context = open_context(arguments);
    auto spec = cougars::new_spec(context, length, arguments.daily(os::now().today));
    if (arguments.has("classic"))
        spec.list = cougars::classic_list();
    spec.list = chosen_list(arguments, context).value_or(spec.list);
    return play(arguments, context, spec, InPlainMode::asks_again);
}

int play_rush(const Arguments& arguments) {
    auto context = open_context(arguments);
    return play(arguments, context, context.new_spec(rush::game_id, {}), InPlainMode::one_game);
}

int play_lesson(const Arguments& arguments) {
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    const auto spec = context.new_spec(learn_id, list.value_or(ListId{}));
    return play(arguments, context,
                list ? spec : learn::lesson_or_choice(context.store.history(), spec),
                InPlainMode::one_game);
}

int play_review(const Arguments& arguments) {
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    return play(arguments, context, context.new_spec(review_id, list.value_or(ListId{})),
                InPlainMode::one_game);
}

} // namespace lexicade::cli
