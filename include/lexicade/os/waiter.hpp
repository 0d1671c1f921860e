#pragma once

#include "lexicade/core/time.hpp"

#include <csignal>
#include <string_view>

namespace lexicade::os {

enum class Event { input, timeout, hang_up, resized, suspend, continued, terminate };

/// Turns signals into events. They are blocked and read from a descriptor, so that none can slip
/// in just before a wait, and the loop, not a handler, decides what happens.
class Waiter {
public:
    Waiter();
    ~Waiter();
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;

    /// Sleeps until standard input or a signal has news, or the time is up.
    Event wait(std::optional<Milliseconds> timeout);

    /// Stops the process, as Ctrl-Z does. False if it was woken only to be terminated.
    bool stop_until_continued();

    /// False if the text could not be written, or a signal came for a reader that never reads.
    bool write(int descriptor, std::string_view text);

    /// If a signal asked the process to end, ends it by that signal, for the exit status.
    void pass_on_termination();

private:
    void collect_signals();
    bool take(int signal);

    int signals_;
    sigset_t original_mask_{};
    sigset_t pending_{};
    int fatal_signal_ = 0;
};

} // namespace lexicade::os
