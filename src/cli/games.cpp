#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/cli/play.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/curses/terminal.hpp"
#include "lexicade/games/cougars/duel/characters.hpp"
#include "lexicade/games/cougars/duel/opener.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/learn/home.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/games/preview/opener.hpp"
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

SessionMode mode_for(const Arguments& arguments, FrontEnd front_end, InPlainMode in_plain) {
    using Effects = SessionMode::Effects;
    if (front_end == FrontEnd::plain)
        return {.can_hide_word = false, .one_game = in_plain == InPlainMode::one_game};
    return {.effects = arguments.has("still") ? Effects::still : Effects::moving,
            .draws_first = true};
}

curses::Mouse mouse_for(const Arguments& arguments) {
    return arguments.has("no-mouse") ? curses::Mouse::left_to_terminal : curses::Mouse::used;
}

int play(const Arguments& arguments, Context& context, const GameSpec& spec, InPlainMode in_plain) {
    if (arguments.text("words") == "-")
        take_keys_from_terminal();
    const auto front_end = front_end_for(arguments);
    const std::function first = [&]() -> Target {
        if (spec.game == learn_id && !spec.named_list())
            return learn::lesson_or_choice(context.store.history(), spec);
        return front_end == FrontEnd::curses ? preview::before_first_play(context, spec) : spec;
    };
    Session session(context, first, mode_for(arguments, front_end, in_plain), os::now());
    const bool nothing_to_play = session.finished();
    play_to_the_end(session, front_end, mouse_for(arguments));
    return nothing_to_play ? report_warnings(context.store) : 0;
}

} // namespace

int play_menu(const Arguments& arguments) {
    auto context = open_context(arguments);
    const auto front_end = front_end_for(arguments);
    Session session(context, mode_for(arguments, front_end, InPlainMode::asks_again), os::now());
    play_to_the_end(session, front_end, mouse_for(arguments));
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

int play_duel(const Arguments& arguments) {
    const int length = arguments.length().value_or(cougars::default_length);
    const auto against = arguments.text("against").value_or("cat");
    const auto* opponent = cougars::duel::find_character(to_lower(against));
    if (opponent == nullptr)
        throw UsageError("--against takes kitten, cat, cougar or friend, not '" + against + "'");
    auto context = open_context(arguments);
    return play(arguments, context, cougars::duel::new_spec(context, length, opponent->id),
                InPlainMode::asks_again);
}

int play_rush(const Arguments& arguments) {
    auto context = open_context(arguments);
    return play(arguments, context, rush::new_spec(context, arguments.daily(os::now().today)),
                InPlainMode::one_game);
}

int play_lesson(const Arguments& arguments) {
    arguments.refuse_together("new", "by");
    arguments.refuse_together("teach-first", "ask-first");
    arguments.refuse_together("choose", "listen");
    const auto new_words = arguments.new_words();
    const auto exam = arguments.exam(os::now().study_day());
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    auto spec = context.new_spec(learn_id, list.value_or(ListId{}));
    if (new_words)
        spec.options.emplace(learn::new_option, std::to_string(*new_words));
    if (exam)
        spec.options.emplace(learn::by_option, format_date(*exam));
    return play(arguments, context, spec, InPlainMode::one_game);
}

int play_review(const Arguments& arguments) {
    arguments.refuse_together("choose", "listen");
    auto context = open_context(arguments);
    const auto list = chosen_list(arguments, context);
    return play(arguments, context, context.new_spec(review_id, list.value_or(ListId{})),
                InPlainMode::one_game);
}

} // namespace lexicade::cli
