#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace lexicade::importing {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// For input that is all in `first_bytes`.
constexpr int no_descriptor = -1;

/// A run of lexicade-unpack under limits of memory and time. It is ended and waited for however
/// the reading ends.
class HelperRun {
public:
    /// `first_bytes` have been read from the descriptor already.
    HelperRun(std::string unpacker, const std::string& task, int descriptor,
              std::string_view first_bytes);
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
    OpenFile output_{nullptr, std::fclose};
    pid_t id_ = -1;
};

} // namespace lexicade::importing
