#pragma once

#include "support/sandbox.hpp"

#include <sys/types.h>

#include <optional>

namespace lexicade::test {

/// Calls `step` until `done`. False if that takes so long that something must be stuck.
bool eventually(const std::function<bool()>& done, const std::function<void()>& step);
bool eventually(const std::function<bool()>& done);

/// A forked process, killed if the test ends first.
class Child {
public:
    explicit Child(const std::function<int()>& body);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    pid_t id() const { return id_; }
    void signal(int number) const;

    /// The exit code, or minus the signal that ended it; none while it runs.
    std::optional<int> status();
    std::optional<int> wait();

private:
    pid_t id_;
    std::optional<int> status_;
};

struct Output {
    std::optional<int> status;
    std::string out;
    std::string err;
};

/// A program with pipes for its input, output and errors.
class Process {
public:
    explicit Process(const Launch& launch);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send(const std::string& text);
    bool says(const std::string& text);
    /// What is new up to the next prompt, or up to the program's end.
    std::string read_to_prompt();
    void close_output();
    void signal(int number) const { child_->signal(number); }

    /// Waits for the program to end by itself.
    Output wait();
    /// Ends its input first.
    Output finish();

private:
    void collect();

    int input_;
    int output_;
    int errors_;
    std::optional<Child> child_;
    Output seen_;
    std::size_t read_ = 0;
};

Output run(const Launch& launch, const std::string& input = "");

} // namespace lexicade::test
