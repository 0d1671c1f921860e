#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace lexicade::test {
namespace {

std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        throw std::runtime_error("cannot make a pipe");
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

void drain(int descriptor, std::string& text) {
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(descriptor, block.data(), block.size())) > 0;)
        text.append(block.data(), size);
}

} // namespace

bool eventually(const std::function<bool()>& done, const std::function<void()>& step) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        step();
    }
    return true;
}

bool eventually(const std::function<bool()>& done) {
    return eventually(done, [] { poll(nullptr, 0, 1); });
}

Child::Child(const std::function<int()>& body) : id_((std::fflush(nullptr), fork())) {
    if (id_ < 0)
        throw std::runtime_error("cannot fork");
    if (id_ > 0)
        return;
    try {
        _exit(body());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "child: %s\n", error.what());
        _exit(98);
    }
}

Child::~Child() {
    if (status_)
        return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Child::signal(int number) const {
    if (!status_)
        kill(id_, number);
}

std::optional<int> Child::status() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return status_;
}

std::optional<int> Child::wait() {
    eventually([&] { return status().has_value(); });
    return status_;
}

Process::Process(const Launch& launch) {
    // A program may end without reading its input.
    std::signal(SIGPIPE, SIG_IGN);
    const auto in = make_pipe();
    const auto out = make_pipe();
    const auto err = make_pipe();
    child_.emplace([&]() -> int {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(err[1], STDERR_FILENO);
        launch.become();
    });
    for (const int descriptor : {in[0], out[1], err[1]})
        close(descriptor);
    input_ = in[1];
    output_ = out[0];
    errors_ = err[0];
    fcntl(output_, F_SETFL, O_NONBLOCK);
    fcntl(errors_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    for (const int descriptor : {input_, output_, errors_})
        close(descriptor);
}

void Process::send(const std::string& text) {
    if (write(input_, text.data(), text.size()) < 0)
        collect();
}

bool Process::says(const std::string& text) {
    return eventually([&] { return seen_.out.find(text) != std::string::npos; },
                      [&] { collect(); });
}

std::string Process::read_to_prompt() {
    const auto at_prompt = [&] { return seen_.out.size() > read_ && seen_.out.ends_with("> "); };
    eventually([&] { return at_prompt() || child_->status(); }, [&] { collect(); });
    if (!at_prompt())
        collect();
    return seen_.out.substr(std::exchange(read_, seen_.out.size()));
}

void Process::close_output() {
    close(std::exchange(output_, -1));
}

Output Process::wait() {
    eventually([&] { return child_->status().has_value(); }, [&] { collect(); });
    collect();
    seen_.status = child_->status();
    return seen_;
}

Output Process::finish() {
    close(std::exchange(input_, -1));
    return wait();
}

void Process::collect() {
    pollfd output{output_, POLLIN, 0};
    if (poll(&output, 1, 1) > 0 && (output.revents & POLLIN) == 0)
        poll(nullptr, 0, 1);
    drain(output_, seen_.out);
    drain(errors_, seen_.err);
}

Output run(const Launch& launch, const std::string& input) {
    Process process(launch);
    process.send(input);
    return process.finish();
}

} // namespace lexicade::test
