#pragma once

#include "lexicade/arcade/session.hpp"
#include "lexicade/curses/loop.hpp"

namespace lexicade::cli {

enum class FrontEnd { curses, plain };

/// However the front end stops, the terminal is restored and the marks are saved before a signal
/// or an exception takes its course.
void play_to_the_end(Session& session, FrontEnd front_end,
                     curses::Mouse mouse = curses::Mouse::used);

} // namespace lexicade::cli
