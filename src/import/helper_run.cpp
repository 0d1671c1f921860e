#include "lexicade/import/helper_run.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/signature.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>

namespace lexicade::importing {
namespace {

/// Most of a big deck is sound and pictures, which are never read.
constexpr std::uint64_t max_container_bytes = std::uint64_t{2} << 30;
constexpr std::size_t max_unpacker_memory = std::size_t{1} << 30;
/// Processor time, so that neither a slow disk nor Ctrl-Z counts.
constexpr int max_unpacker_seconds = 20;

// The address sanitizer reserves terabytes of address space, which no limit could allow.
#if defined(__SANITIZE_ADDRESS__)
#define LEXICADE_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LEXICADE_ADDRESS_SANITIZER
#endif
#endif

[[noreturn]] void fail_to(const std::string& step) {
    throw std::runtime_error("cannot " + step + ": " + std::strerror(errno));
}

void refuse_huge_container(std::uint64_t size) {
    if (size > max_container_bytes)
        throw std::runtime_error("too large: a deck, workbook or document may be " +
                                 std::to_string(max_container_bytes >> 30) + " GiB at most");
}

/// A zip archive is read from its end, so what comes down a pipe has to be kept in a file. This one
/// holds `first_bytes` and all that follows them. Null if the descriptor is such a file already.
OpenFile copy_unless_whole(int descriptor, std::string_view first_bytes) {
    struct stat status {};
    if (descriptor != no_descriptor && fstat(descriptor, &status) != 0)
        fail_to("read it");
    // Standard input may be a file of which another program has taken the start.
    if (S_ISREG(status.st_mode) && lseek(descriptor, 0, SEEK_CUR) == std::ssize(first_bytes)) {
        refuse_huge_container(static_cast<std::uint64_t>(status.st_size));
        return {nullptr, std::fclose};
    }

    const char* variable = std::getenv("TMPDIR");
    const std::filesystem::path folder =
        variable != nullptr && *variable != '\0' ? variable : "/tmp";
    const auto step = "keep a copy of the input in " + clean_text(folder.string());
    auto path = (folder / "lexicade-XXXXXX").string();
    const int created = mkstemp(path.data());
    OpenFile copy(created < 0 ? nullptr : fdopen(created, "w+b"), std::fclose);
    if (!copy)
        fail_to(step);
    unlink(path.c_str());

    std::string buffer(std::size_t{64} << 10, '\0');
    std::uint64_t total = 0;
    for (auto block = first_bytes; !block.empty();) {
        total += block.size();
        refuse_huge_container(total);
        if (std::fwrite(block.data(), 1, block.size(), copy.get()) != block.size())
            fail_to(step);
        ssize_t size = 0;
        while (descriptor != no_descriptor &&
               (size = read(descriptor, buffer.data(), buffer.size())) < 0)
            if (errno != EINTR)
                fail_to("read it");
        block = {buffer.data(), static_cast<std::size_t>(size)};
    }
    if (std::fflush(copy.get()) != 0)
        fail_to(step);
    return copy;
}

void lower_resource_limit(int resource, rlim_t most) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur > most) {
        limit.rlim_cur = most;
        setrlimit(resource, &limit);
    }
}

/// The shell's status for a program that cannot be started, and the loader's for a missing library.
constexpr int unpacker_not_started = 127;

[[noreturn]] void become_unpacker(const std::string& unpacker, const std::string& task, int input,
                                  int output) {
    // The game blocks and ignores signals, and those settings would be inherited.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGXCPU, SIG_DFL);
    std::signal(SIGPIPE, SIG_DFL);

    lower_resource_limit(RLIMIT_CORE, 0);
    lower_resource_limit(RLIMIT_CPU, max_unpacker_seconds);
#ifndef LEXICADE_ADDRESS_SANITIZER
    lower_resource_limit(RLIMIT_AS, max_unpacker_memory);
#endif
    // If the game began with a standard stream closed, either may have that stream's number.
    input = fcntl(input, F_DUPFD, 3);
    output = fcntl(output, F_DUPFD, 3);
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
        execl(unpacker.c_str(), unpacker.c_str(), task.c_str(), static_cast<char*>(nullptr));
    _exit(unpacker_not_started);
}

} // namespace

HelperRun::HelperRun(std::string unpacker, const std::string& task, int descriptor,
                     std::string_view first_bytes)
    : unpacker_(std::move(unpacker)) {
    const auto copy = copy_unless_whole(descriptor, first_bytes);
    if (std::array<int, 2> ends{}; pipe(ends.data()) == 0) {
        output_.reset(fdopen(ends[0], "rb"));
        id_ = output_ ? fork() : -1;
        if (id_ == 0) {
            close(ends[0]);
            become_unpacker(unpacker_, task, copy ? fileno(copy.get()) : descriptor, ends[1]);
        }
        close(ends[1]);
    }
    if (id_ < 0)
        fail_to("start lexicade-unpack");
}

bool HelperRun::read_exactly(void* into, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        std::clearerr(output_.get());
        done += std::fread(static_cast<char*>(into) + done, 1, size - done, output_.get());
        if (done < size && (std::ferror(output_.get()) == 0 || errno != EINTR))
            return false;
    }
    return true;
}

std::string HelperRun::explain_failure() {
    const int status = wait();
    const std::string advice(advice_to_export);
    if (WIFEXITED(status) && WEXITSTATUS(status) == unpacker_not_started)
        return "reading this kind of file needs " + clean_text(unpacker_) +
               ", which is missing or cannot start. It is built where libzip, Expat, Jansson, "
               "Gumbo, SQLite and zstd are installed: run 'make deps' and build again, or " +
               advice;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        return "it takes more than " + std::to_string(max_unpacker_seconds) +
               " seconds to unpack: " + advice;
    const auto how = WIFSIGNALED(status) ? "signal " + std::to_string(WTERMSIG(status))
                                         : "status " + std::to_string(WEXITSTATUS(status));
    return "it may be damaged, for lexicade-unpack stopped with " + how + ": " + advice;
}

int HelperRun::wait() {
    // Closing the pipe ends a program that has more to write.
    output_.reset();
    int status = 0;
    while (id_ > 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = -1;
    return status;
}

} // namespace lexicade::importing
