#pragma once

#include "lexicade/core/time.hpp"

#include <string_view>

namespace lexicade::os {

enum class Wakeup { input, timeout, resized, suspend, continued, terminate };

/// Waits for input, a signal or a time-out. Handlers note signals, and the loop acts on them.
/// There is one Waiter at a time.
class Waiter {
public:
    Waiter();
    ~Waiter();
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;

    /// The end of input and a terminal that has gone are Wakeup::input too, with nothing to read.
    Wakeup wait(std::optional<Milliseconds> timeout);

    /// Stops the process, as Ctrl-Z does, and then waits for the foreground.
    bool stop_until_continued();

    /// A job in the background must leave the terminal alone, or it is stopped again before it can
    /// act on a signal. False if a signal asks the process to end meanwhile.
    bool wait_for_foreground();

    /// If a signal asked the process to end, ends it by that signal, for the exit status.
    void pass_on_termination();
};

/// False if the text could not be written.
bool write_all(int descriptor, std::string_view text);

} // namespace lexicade::os
