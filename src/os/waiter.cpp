#include "lexicade/os/waiter.hpp"

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

namespace lexicade::os {
namespace {

constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGPIPE};
constexpr std::array other_signals{SIGTSTP, SIGCONT, SIGWINCH};

/// Never runs. Unless it finds a handler for SIGTSTP, ncurses ignores that signal while it paints,
/// and a Ctrl-Z would be lost.
void claim(int /*signal*/) {}

void watch(int signal, sigset_t& watched) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    // One that was ignored, as under nohup, stays so.
    if (inherited.sa_handler != SIG_IGN)
        sigaddset(&watched, signal);
}

void raise_with_default_action(int signal) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    sigprocmask(SIG_BLOCK, &only, nullptr);
    std::signal(signal, claim);
}

} // namespace

Waiter::Waiter() {
    sigset_t watched;
    sigemptyset(&watched);
    sigemptyset(&pending_);
    for (const int signal : fatal_signals)
        watch(signal, watched);
    for (const int signal : other_signals)
        watch(signal, watched);
    sigprocmask(SIG_BLOCK, &watched, &original_mask_);
    if (sigismember(&watched, SIGTSTP) == 1)
        std::signal(SIGTSTP, claim);
    signals_ = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    if (signals_ < 0)
        throw std::system_error(errno, std::generic_category(), "cannot watch signals");
}

Waiter::~Waiter() {
    close(signals_);
    sigprocmask(SIG_SETMASK, &original_mask_, nullptr);
}

Event Waiter::wait(std::optional<Milliseconds> timeout) {
    for (std::optional<Event> found;;) {
        if (fatal_signal_ != 0)
            return Event::terminate;
        if (take(SIGTSTP))
            return Event::suspend;
        if (take(SIGCONT))
            return Event::continued;
        if (take(SIGWINCH))
            return Event::resized;
        if (found)
            return *found;

        std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {signals_, POLLIN, 0}}};
        poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
        if (watched[1].revents != 0)
            collect_signals();
        found = Event::timeout;
        if (watched[0].revents != 0)
            found = watched[0].revents == POLLIN ? Event::input : Event::hang_up;
    }
}

bool Waiter::stop_until_continued() {
    raise_with_default_action(SIGTSTP);
    collect_signals();
    take(SIGCONT);
    return fatal_signal_ == 0;
}

bool Waiter::write(int descriptor, std::string_view text) {
    while (!text.empty()) {
        std::array<pollfd, 2> watched{{{descriptor, POLLOUT, 0}, {signals_, POLLIN, 0}}};
        poll(watched.data(), watched.size(), fatal_signal_ == 0 ? -1 : 0);
        if (watched[1].revents != 0)
            collect_signals();
        if (watched[0].revents == 0 && fatal_signal_ != 0)
            return false;
        if (watched[0].revents == 0)
            continue;
        // A pipe that is ready takes this much without blocking.
        const auto written =
            ::write(descriptor, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
        if (written < 0 && errno != EAGAIN)
            return false;
        text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

void Waiter::pass_on_termination() {
    collect_signals();
    if (fatal_signal_ != 0)
        raise_with_default_action(fatal_signal_);
}

void Waiter::collect_signals() {
    signalfd_siginfo arrived{};
    while (read(signals_, &arrived, sizeof arrived) > 0) {
        const auto signal = static_cast<int>(arrived.ssi_signo);
        sigaddset(&pending_, signal);
        if (fatal_signal_ == 0 && std::ranges::count(fatal_signals, signal) > 0)
            fatal_signal_ = signal;
    }
}

bool Waiter::take(int signal) {
    const bool pending = sigismember(&pending_, signal) == 1;
    sigdelset(&pending_, signal);
    return pending;
}

} // namespace lexicade::os
