#include "lexicade/os/waiter.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

namespace lexicade::os {
namespace {

constexpr std::array watched_signals{SIGINT,  SIGTERM, SIGQUIT,  SIGHUP, SIGPIPE,
                                     SIGTSTP, SIGCONT, SIGWINCH, SIGALRM};

// A signal handler may touch no variables but these.
volatile std::sig_atomic_t fatal_signal = 0;
volatile std::sig_atomic_t suspend_asked = 0;
volatile std::sig_atomic_t was_continued = 0;
volatile std::sig_atomic_t was_resized = 0;

std::array<struct sigaction, watched_signals.size()> inherited_actions;

/// A stalled link, or a pipe that nobody reads, would block a write for ever, and the marks would
/// never be saved. The blocked write is restarted after this, and goes to /dev/null.
void discard_output() {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
}

void note(int signal) {
    constexpr unsigned seconds_to_end = 1;
    const int error = errno;
    if (signal == SIGTSTP) {
        suspend_asked = 1;
    } else if (signal == SIGCONT) {
        was_continued = 1;
    } else if (signal == SIGWINCH) {
        was_resized = 1;
    } else if (fatal_signal == 0) {
        fatal_signal = signal;
        alarm(seconds_to_end);
    } else if (signal == SIGALRM) {
        discard_output();
    }
    errno = error;
}

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

void raise_with_default_action(int signal) {
    set_handler(signal, SIG_DFL);
    std::raise(signal);
    set_handler(signal, note);
}

bool take(volatile std::sig_atomic_t& flag) {
    const bool was_set = flag != 0;
    flag = 0;
    return was_set;
}

std::optional<Wakeup> take_signal() {
    if (fatal_signal != 0)
        return Wakeup::terminate;
    if (take(suspend_asked))
        return Wakeup::suspend;
    if (take(was_continued))
        return Wakeup::continued;
    return take(was_resized) ? std::optional(Wakeup::resized) : std::nullopt;
}

timespec to_timespec(Milliseconds time) {
    const auto count = std::max(time, Milliseconds(0)).count();
    return {static_cast<std::time_t>(count / 1000), static_cast<long>(count % 1000 * 1'000'000)};
}

} // namespace

Waiter::Waiter() {
    for (std::size_t index = 0; index < watched_signals.size(); ++index) {
        const int signal = watched_signals[index];
        sigaction(signal, nullptr, &inherited_actions[index]);
        // A signal that was ignored, as under nohup, stays ignored.
        if (inherited_actions[index].sa_handler != SIG_IGN || signal == SIGALRM)
            set_handler(signal, note);
    }
}

Waiter::~Waiter() {
    for (std::size_t index = 0; index < watched_signals.size(); ++index)
        sigaction(watched_signals[index], &inherited_actions[index], nullptr);
}

Wakeup Waiter::wait(std::optional<Milliseconds> timeout) {
    // Unless blocked, a signal could come after the check and before the sleep, and be missed.
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    auto wakeup = take_signal();
    int ready = 0;
    if (!wakeup) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        const auto time = to_timespec(timeout.value_or(Milliseconds(0)));
        ready =
            pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, timeout ? &time : nullptr, &usual);
    }
    sigprocmask(SIG_SETMASK, &usual, nullptr);
    if (!wakeup)
        wakeup = take_signal();
    return wakeup.value_or(ready > 0 ? Wakeup::input : Wakeup::timeout);
}

bool Waiter::stop_until_continued() {
    raise_with_default_action(SIGTSTP);
    return wait_for_foreground();
}

bool Waiter::wait_for_foreground() {
    // `fg` sends no signal to a job that is running, so the only way to know is to look.
    const auto pause = to_timespec(Milliseconds(100));
    const auto in_background = [] {
        const pid_t foreground = tcgetpgrp(STDIN_FILENO);
        return foreground > 0 && foreground != getpgrp();
    };
    while (fatal_signal == 0 && in_background())
        nanosleep(&pause, nullptr);
    was_continued = 0;
    return fatal_signal == 0;
}

void Waiter::pass_on_termination() {
    if (fatal_signal != 0)
        raise_with_default_action(fatal_signal);
}

bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const auto written = write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        if (written < 0) {
            fd_set output;
            FD_ZERO(&output);
            FD_SET(descriptor, &output);
            select(descriptor + 1, nullptr, &output, nullptr, nullptr);
        }
        text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

} // namespace lexicade::os
