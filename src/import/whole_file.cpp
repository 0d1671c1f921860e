#include "lexicade/core/unicode.hpp"
#include "lexicade/import/helper_run.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

namespace lexicade::importing {
namespace {

/// Most of a big deck is sound and pictures, which are never read.
constexpr std::uint64_t max_container_bytes = std::uint64_t{2} << 30;

[[noreturn]] void fail_to(const std::string& step) {
    throw std::runtime_error("cannot " + step + ": " + std::strerror(errno));
}

void refuse_huge_container(std::uint64_t size) {
    if (size > max_container_bytes)
        throw std::runtime_error("too large: a deck, workbook or document may be " +
                                 std::to_string(max_container_bytes >> 30) + " GiB at most");
}

} // namespace

OpenFile copy_unless_whole(int descriptor, std::string_view first_bytes) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0)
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
        while ((size = read(descriptor, buffer.data(), buffer.size())) < 0)
            if (errno != EINTR)
                fail_to("read it");
        block = {buffer.data(), static_cast<std::size_t>(size)};
    }
    if (std::fflush(copy.get()) != 0)
        fail_to(step);
    return copy;
}

} // namespace lexicade::importing
