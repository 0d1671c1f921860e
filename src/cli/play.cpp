#include "lexicade/cli/play.hpp"

#include "lexicade/os/clock.hpp"
#include "lexicade/os/locale.hpp"
#include "lexicade/plain/loop.hpp"
#include "lexicade/plain/narrator.hpp"

#include <unistd.h>

namespace lexicade::cli {
namespace {

/// What is worth keeping in the scrollback once the full screen is gone.
void say_farewell(View last) {
    std::erase_if(last.page, [](const Block& block) { return !holds_alternative<Text>(block); });
    last.narration.clear();
    os::write_all(STDERR_FILENO, os::for_terminal(plain::tell_warnings(last)));
    os::write_all(STDOUT_FILENO, os::for_terminal(plain::tell_change({}, last)));
}

} // namespace

void play_to_the_end(Session& session, FrontEnd front_end, curses::Mouse mouse) {
    os::Waiter waiter;
    std::exception_ptr error;
    try {
        if (front_end == FrontEnd::plain)
            plain::run(session, waiter);
        else if (!session.finished())
            curses::run(session, waiter, mouse);
    } catch (...) {
        error = std::current_exception();
    }
    if (front_end == FrontEnd::curses || !session.finished()) {
        session.close(os::now());
        say_farewell(session.view(os::now()));
    }
    waiter.pass_on_termination();
    if (error)
        std::rethrow_exception(error);
}

} // namespace lexicade::cli
