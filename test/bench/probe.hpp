#pragma once

#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <chrono>
#include <stdexcept>
#include <utility>

namespace lexicade::test {

/// A program on a bare pseudo-terminal: nothing interprets its output, so nothing slows it down.
class Probe {
public:
    explicit Probe(const Launch& launch) {
        const winsize size{24, 80, 0, 0};
        int slave = -1;
        if (openpty(&master_, &slave, nullptr, nullptr, &size) != 0)
            throw std::runtime_error("cannot open a pseudo-terminal");
        fcntl(master_, F_SETFD, FD_CLOEXEC);
        since() = Clock::now();
        child_.emplace([&]() -> int {
            close(master_);
            login_tty(slave);
            launch
                .after([&] {
                    if (launch.prepare)
                        launch.prepare();
                    since() = Clock::now();
                })
                .become();
        });
        close(slave);
    }
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe() {
        child_.reset();
        close(master_);
    }

    void press(const std::string& keys) {
        output_.clear();
        since() = Clock::now();
        if (write(master_, keys.data(), keys.size()) < 0)
            throw std::runtime_error("the program has gone");
    }

    /// Milliseconds from the exec or the last keys until this text; until any, if it is empty.
    double time_until(const std::string& text) {
        while (output_.empty() || output_.find(text) == std::string::npos)
            if (!read_some(10000))
                throw std::runtime_error("never saw '" + text + "' in: " + output_);
        return elapsed();
    }

    /// Waits that long, and returns how many bytes have come since the last keys.
    std::size_t listen(int milliseconds) {
        const double end = elapsed() + milliseconds;
        while (elapsed() < end)
            read_some(static_cast<int>(end - elapsed()) + 1);
        return output_.size();
    }

    double time_hang_up() {
        since() = Clock::now();
        close(std::exchange(master_, -1));
        child_->wait();
        return elapsed();
    }

    /// A number from /proc/PID/status; 0 if the process has gone.
    double status_field(const std::string& name) const {
        const auto status = read_file("/proc/" + std::to_string(child_->id()) + "/status");
        const auto field = status.find(name);
        return field == std::string::npos ? 0 : std::stod(status.substr(field + name.size()));
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Shared with the child, which notes the moment of its exec: the fork is not its cost.
    static Clock::time_point& since() {
        static void* const shared = mmap(nullptr, sizeof(Clock::time_point), PROT_READ | PROT_WRITE,
                                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        return *static_cast<Clock::time_point*>(shared);
    }

    static double elapsed() {
        return std::chrono::duration<double, std::milli>(Clock::now() - since()).count();
    }

    bool read_some(int wait_ms) {
        pollfd output{master_, POLLIN, 0};
        std::array<char, 8192> block;
        const auto size =
            poll(&output, 1, wait_ms) > 0 ? read(master_, block.data(), block.size()) : 0;
        output_.append(block.data(), std::max<ssize_t>(size, 0));
        return size > 0;
    }

    int master_ = -1;
    std::optional<Child> child_;
    std::string output_;
};

} // namespace lexicade::test
