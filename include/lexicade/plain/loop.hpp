#pragma once

#include "lexicade/arcade/session.hpp"
#include "lexicade/os/waiter.hpp"

namespace lexicade::plain {

/// Plays the session to its end on standard input and output.
void run(Session& session, os::Waiter& waiter);

} // namespace lexicade::plain
