#pragma once

#include "lexicade/arcade/session.hpp"
#include "lexicade/os/waiter.hpp"

namespace lexicade::curses {

enum class Mouse { used, left_to_terminal };

/// Plays the session on the full screen until it ends, a signal comes or the terminal goes.
void run(Session& session, os::Waiter& waiter, Mouse mouse);

} // namespace lexicade::curses
