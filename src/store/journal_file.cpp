#include "lexicade/store/journal_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace lexicade {
namespace {

constexpr off_t max_journal_bytes = off_t{256} << 20;
constexpr int retry_pause_ms = 2;
constexpr int lock_tries = 50;
constexpr int open_tries = 500;
// O_NONBLOCK, or opening a named pipe would wait for its other end.
constexpr int wary_flags = O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

[[noreturn]] void fail_with_errno() {
    throw std::runtime_error(errno == ELOOP ? "it is a symbolic link" : std::strerror(errno));
}

void pause_before_retry() {
    poll(nullptr, 0, retry_pause_ms);
}

class RegularFile {
public:
    explicit RegularFile(int descriptor) : descriptor_(descriptor) {
        if (descriptor < 0 && errno != EISDIR && errno != ENXIO)
            fail_with_errno();
        struct stat status {};
        if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
            close(descriptor);
            throw std::runtime_error("it is not a regular file");
        }
    }
    RegularFile(const RegularFile&) = delete;
    RegularFile& operator=(const RegularFile&) = delete;
    ~RegularFile() { close(descriptor_); }

    int descriptor() const { return descriptor_; }
    off_t size() const { return lseek(descriptor_, 0, SEEK_END); }

    std::string read(off_t offset, off_t length) const {
        std::string bytes(static_cast<std::size_t>(length), '\0');
        const auto got = pread(descriptor_, bytes.data(), bytes.size(), offset);
        if (got < 0)
            fail_with_errno();
        bytes.resize(static_cast<std::size_t>(got));
        return bytes;
    }

    void append(std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto written = write(descriptor_, bytes.data(), bytes.size());
            if (written < 0)
                fail_with_errno();
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }

    /// Gives up after a moment: someone else's lock must not hang a game.
    bool lock() const {
        for (int tries = 0; tries < lock_tries; ++tries) {
            if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0)
                return true;
            if (errno != EWOULDBLOCK)
                break;
            pause_before_retry();
        }
        return false;
    }

private:
    int descriptor_;
};

/// Whoever may write in the folder may add to a new file in it, whatever the umask.
void share_like_folder(int descriptor, const std::string& path) {
    struct stat folder {};
    if (stat(path.substr(0, path.rfind('/') + 1).c_str(), &folder) != 0)
        return;
    const mode_t writers = folder.st_mode & (S_IWGRP | S_IWOTH);
    if (writers == 0)
        return;
    // This fails for someone outside the folder's group, who then keeps their own.
    [[maybe_unused]] const int changed = fchown(descriptor, static_cast<uid_t>(-1), folder.st_gid);
    fchmod(descriptor, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH | writers);
}

/// Another user has made the file, and may be about to share it.
bool is_being_made(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && status.st_size == 0 && status.st_uid != geteuid();
}

int open_for_append(const std::string& path) {
    constexpr int flags = O_RDWR | O_APPEND | wary_flags;
    bool refused_before = false;
    for (int tries = 0; tries < open_tries; ++tries) {
        // In a sticky folder, O_CREAT on another user's file is refused even if it is writable.
        int descriptor = open(path.c_str(), flags);
        if (descriptor < 0 && errno == ENOENT) {
            descriptor = open(path.c_str(), flags | O_CREAT | O_EXCL, 0666);
            if (descriptor >= 0)
                share_like_folder(descriptor, path);
        }
        const int error = errno;
        if (descriptor >= 0 || (error != EEXIST && error != EACCES))
            return descriptor;
        if (error == EACCES && is_being_made(path))
            pause_before_retry();
        else if (error == EACCES && std::exchange(refused_before, true))
            break;
    }
    errno = EACCES;
    return -1;
}

} // namespace

std::string read_journal(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | wary_flags);
    if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR))
        return {};
    const RegularFile file(descriptor);
    const auto size = file.size();
    if (size > max_journal_bytes)
        throw std::runtime_error("it is larger than 256 MiB");
    return file.read(0, size);
}

void make_folders(const std::string& path, Privacy privacy) {
    if (path.empty() || access(path.c_str(), F_OK) == 0)
        return;
    if (const auto slash = path.rfind('/'); slash != std::string::npos)
        make_folders(path.substr(0, slash), privacy);
    if (mkdir(path.c_str(), privacy == Privacy::owner_only ? 0700 : 0777) != 0 && errno != EEXIST)
        fail_with_errno();
}

void append_to_journal(const std::string& path, const JournalFormat& format,
                       std::string_view new_lines, Sync sync) {
    const RegularFile file(open_for_append(path));
    const bool locked = file.lock();
    const auto size = file.size();

    std::string lines;
    if (size == 0) {
        lines = format.header() + '\n';
    } else {
        format.refuse_foreign(with_plain_line_ends(file.read(0, 64)));
        // Without the lock a line may be cut even now; a blank line does no harm.
        if (!locked || file.read(size - 1, 1) != "\n")
            lines += '\n';
    }
    file.append(lines.append(new_lines) + '\n');
    flock(file.descriptor(), LOCK_UN);
    if (sync == Sync::yes && fsync(file.descriptor()) != 0)
        fail_with_errno();
}

} // namespace lexicade
