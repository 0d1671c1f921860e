#include "lexicade/store/journal_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace lexicade {
namespace {

namespace fs = std::filesystem;

constexpr off_t max_journal_bytes = off_t{256} << 20;
constexpr int retry_pause_ms = 2;
constexpr int lock_tries = 50;
constexpr int open_tries = 500;
// O_NONBLOCK, or opening a named pipe would wait for its other end.
constexpr int wary_flags = O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

/// O_NOFOLLOW refuses a link with ELOOP, but with EMLINK on FreeBSD and EFTYPE on NetBSD.
bool means_link(int error) {
#ifdef EFTYPE
    return error == ELOOP || error == EMLINK || error == EFTYPE;
#else
    return error == ELOOP;
#endif
}

[[noreturn]] void fail_with_errno(int error = errno) {
    throw std::runtime_error(means_link(error) ? "it is a symbolic link" : std::strerror(error));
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

    /// Returns how many bytes were written. If that is not all, errno says why.
    std::size_t append_what_fits(std::string_view bytes) const {
        std::size_t done = 0;
        while (done < bytes.size()) {
            const auto written = write(descriptor_, bytes.data() + done, bytes.size() - done);
            if (written < 0)
                break;
            done += static_cast<std::size_t>(written);
        }
        return done;
    }

    void append(std::string_view bytes) const {
        if (append_what_fits(bytes) < bytes.size())
            fail_with_errno();
    }

    void sync() const {
        if (fsync(descriptor_) != 0)
            fail_with_errno();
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

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// All zeros if there is no such file.
struct stat status_of(const fs::path& path) {
    struct stat status {};
    stat(path.c_str(), &status);
    return status;
}

mode_t other_writers(const struct stat& folder) {
    return folder.st_mode & (S_IWGRP | S_IWOTH);
}

/// Gives a new file the folder's group and that mode, whatever the umask.
void share(int descriptor, const struct stat& folder, mode_t mode) {
    // This fails for someone outside the folder's group, who then keeps their own.
    std::ignore = fchown(descriptor, static_cast<uid_t>(-1), folder.st_gid);
    fchmod(descriptor, mode);
}

/// Whoever may write in the folder may add to a new file in it.
int create_like_folder(const fs::path& path, int flags) {
    const auto folder = status_of(folder_of(path));
    if (other_writers(folder) == 0)
        return open(path.c_str(), flags | O_CREAT | O_EXCL, 0666);
    // Others may look at once, so it is readable from the start.
    const mode_t mask = umask(0);
    const int descriptor = open(path.c_str(), flags | O_CREAT | O_EXCL, 0644);
    umask(mask);
    if (descriptor >= 0)
        share(descriptor, folder, 0644 | other_writers(folder));
    return descriptor;
}

/// A new file can be lost in a power cut until its folder is on the disk too.
void sync_folder_of(const fs::path& path) {
    if (const int folder = open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void make_folder(const fs::path& path, Privacy privacy) {
    const auto parent = status_of(folder_of(path));
    const bool shared = privacy != Privacy::owner_only && other_writers(parent) != 0;
    mode_t mode = privacy == Privacy::owner_only ? 0700 : 0777;
    if (shared)
        mode = privacy == Privacy::like_parent ? parent.st_mode & 01777 : 0755;
    // Others may be waiting for the folder, so it is made with its mode, and not given it later.
    const mode_t mask = umask(0);
    const int made = mkdir(path.c_str(), shared ? mode : mode & ~(mask & 077));
    umask(mask);
    if (made != 0 && errno != EEXIST)
        fail_with_errno();
    if (made == 0 && shared)
        std::ignore = chown(path.c_str(), static_cast<uid_t>(-1), parent.st_gid);
    sync_folder_of(path);
}

/// Another user has made the file, and may be about to share it.
bool is_being_made(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && status.st_size == 0 && status.st_uid != geteuid();
}

int open_for_append(const fs::path& path) {
    constexpr int flags = O_RDWR | O_APPEND | wary_flags;
    bool refused_before = false;
    for (int tries = 0; tries < open_tries; ++tries) {
        // In a sticky folder, O_CREAT on another user's file is refused even if it is writable.
        int descriptor = open(path.c_str(), flags);
        if (descriptor < 0 && errno == ENOENT)
            descriptor = create_like_folder(path, flags);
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

/// How much of the first line of `text` stands, cut short, as the file's last line.
std::size_t part_written(const RegularFile& file, off_t size, std::string_view text) {
    const auto line = text.substr(0, text.find('\n'));
    const auto length = std::min(size, static_cast<off_t>(line.size()));
    const auto tail = file.read(size - length, length);
    const auto last = std::string_view(tail).substr(tail.rfind('\n') + 1);
    return last.size() < line.size() && line.starts_with(last) ? last.size() : 0;
}

/// A line that lacks only its line end is read like any other.
std::size_t whole_lines_in(std::string_view lines, std::size_t bytes_lost) {
    if (bytes_lost > lines.size())
        return 0;
    return static_cast<std::size_t>(
        std::ranges::count(lines.substr(0, lines.size() - bytes_lost + 1), '\n'));
}

} // namespace

std::string read_journal(const fs::path& path, std::size_t most_bytes) {
    const int descriptor = open(path.c_str(), O_RDONLY | wary_flags);
    if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR))
        return {};
    const RegularFile file(descriptor);
    const auto size = file.size();
    if (size > max_journal_bytes)
        throw std::runtime_error("it is larger than 256 MiB");
    return file.read(0, static_cast<off_t>(std::min(static_cast<std::size_t>(size), most_bytes)));
}

std::optional<Date> unchanged_since(const fs::path& path) {
    constexpr std::chrono::hours earliest_zone(14);
    const auto status = status_of(path);
    if (status.st_nlink == 0)
        return std::nullopt;
    const std::chrono::sys_seconds written{std::chrono::seconds(status.st_mtime)};
    return std::chrono::ceil<std::chrono::days>(written + earliest_zone);
}

void make_folders(const fs::path& path, Privacy privacy) {
    if (std::error_code error; path.empty() || fs::exists(path, error))
        return;
    make_folders(path.parent_path(), privacy);
    if (path.has_filename())
        make_folder(path, privacy);
}

void make_private_file(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | wary_flags, 0600);
    if (descriptor < 0 && errno == EEXIST)
        return;
    const RegularFile file(descriptor);
    fchmod(file.descriptor(), 0600);
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> names;
    std::error_code error;
    for (const auto& file : fs::directory_iterator(folder, error))
        names.push_back(file.path().filename());
    if (error && error != std::errc::no_such_file_or_directory)
        fail_with_errno(error.value());
    std::ranges::sort(names);
    return names;
}

bool others_can_rename_in(const fs::path& folder) {
    const auto status = status_of(folder);
    return other_writers(status) != 0 && (status.st_mode & S_ISVTX) == 0;
}

void replace_file(const fs::path& path, std::string_view text) {
    auto temporary = path.string() + ".XXXXXX";
    const RegularFile file(mkstemp(temporary.data()));
    try {
        share(file.descriptor(), status_of(folder_of(path)), 0644);
        file.append(text);
        file.sync();
        if (std::rename(temporary.c_str(), path.c_str()) != 0)
            fail_with_errno();
    } catch (const std::runtime_error&) {
        unlink(temporary.c_str());
        throw;
    }
    sync_folder_of(path);
}

void make_drop_box(const fs::path& path, const fs::path& shared_folder) {
    struct stat folder {};
    if (lstat(folder_of(path).c_str(), &folder) != 0)
        fail_with_errno();
    // Whoever owns the folder could read the box, or put another in its place.
    if (!S_ISDIR(folder.st_mode) || (folder.st_uid != geteuid() && geteuid() != 0))
        throw std::runtime_error("its folder belongs to another user");
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | wary_flags, 0600);
    if (descriptor < 0 && errno == EEXIST)
        return;
    const RegularFile file(descriptor);
    const auto shared = status_of(shared_folder);
    share(file.descriptor(), shared, 0600 | other_writers(shared));
}

void append_to_drop_box(const fs::path& path, const JournalFormat& format,
                        std::string_view new_line) {
    const RegularFile file(open(path.c_str(), O_WRONLY | O_APPEND | wary_flags));
    file.lock();
    // The last line cannot be read to see if it was cut short; a blank line does no harm.
    file.append((file.size() == 0 ? format.header() : "") + '\n' + std::string(new_line) + '\n');
    flock(file.descriptor(), LOCK_UN);
    file.sync();
}

void append_to_journal(const fs::path& path, const JournalFormat& format,
                       std::string_view new_lines, Sync sync) {
    const RegularFile file(open_for_append(path));
    const bool locked = file.lock();
    const auto size = file.size();
    format.refuse_foreign(with_plain_line_ends(file.read(0, 64)));

    const auto lines = new_lines.empty() ? "" : std::string(new_lines) + '\n';
    const auto header = format.header();
    const bool lacks_header = size < static_cast<off_t>(header.size()) &&
                              (size == 0 || (locked && header.starts_with(file.read(0, size))));
    auto text = lines;
    if (lacks_header) {
        text = header.substr(static_cast<std::size_t>(size)) + '\n' + lines;
    } else if (!locked || file.read(size - 1, 1) != "\n") {
        // Without the lock, another writer may yet leave half a line; a blank line does no harm.
        const auto begun = locked ? part_written(file, size, lines) : 0;
        text = begun > 0 ? lines.substr(begun) : '\n' + lines;
    }
    if (const auto written = file.append_what_fits(text); written < text.size())
        throw WriteFailure(std::strerror(errno), whole_lines_in(lines, text.size() - written));
    flock(file.descriptor(), LOCK_UN);
    if (sync == Sync::yes)
        file.sync();
    if (sync == Sync::yes && size == 0)
        sync_folder_of(path);
}

} // namespace lexicade
