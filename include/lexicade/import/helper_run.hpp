#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>

namespace lexicade::importing {

/// A run of lexicade-unpack under limits of memory and time. It is ended and waited for however
/// the reading ends.
class HelperRun {
public:
    HelperRun(std::string unpacker, int input);
    HelperRun(const HelperRun&) = delete;
    HelperRun& operator=(const HelperRun&) = delete;
    ~HelperRun() { wait(); }

    /// False if the output stops first.
    bool read_exactly(void* into, std::size_t size);
    /// Ends the run, and says for the player why it failed.
    std::string explain_failure();

private:
    int wait();

    std::string unpacker_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> output_{nullptr, std::fclose};
    pid_t id_ = -1;
};

} // namespace lexicade::importing
