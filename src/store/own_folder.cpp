#include "lexicade/store/own_folder.hpp"

#include "lexicade/store/journal_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace lexicade {
namespace {

namespace fs = std::filesystem;

constexpr mode_t others_use = S_IRWXG | S_IRWXO;
constexpr mode_t others_enter = S_IXGRP | S_IXOTH;
constexpr mode_t others_list_or_write = others_use & ~others_enter;

/// A file or folder that is held open, so that the one whose owner was checked is the one changed.
class OwnedFile {
public:
    OwnedFile(int folder, const char* name, int flags)
        : descriptor_(openat(folder, name, flags | O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)),
          is_own_(descriptor_ >= 0 && fstat(descriptor_, &status_) == 0 &&
                  status_.st_uid == geteuid()) {}
    OwnedFile(const OwnedFile&) = delete;
    OwnedFile& operator=(const OwnedFile&) = delete;
    ~OwnedFile() {
        if (descriptor_ >= 0)
            close(descriptor_);
    }

    int descriptor() const { return descriptor_; }
    bool is_own() const { return is_own_; }
    bool has_any(mode_t bits) const { return (status_.st_mode & bits) != 0; }

    void take_away(mode_t bits) const {
        if (is_own_ && has_any(bits))
            fchmod(descriptor_, status_.st_mode & 07777 & ~bits);
    }

private:
    struct stat status_ {};
    int descriptor_;
    bool is_own_;
};

/// However either is spelt.
bool lies_within(const fs::path& path, const fs::path& folder) {
    std::error_code error;
    const auto inner = fs::weakly_canonical(fs::absolute(path, error), error);
    const auto outer = fs::weakly_canonical(fs::absolute(folder, error), error);
    return !outer.empty() && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

/// What a class has no need of in the player's folder.
mode_t needless_bits(const fs::path& own, const fs::path& scores) {
    std::error_code error;
    // The folder may itself be in use as a scores folder, with tables and a class's lists in it.
    if (fs::equivalent(own, scores, error))
        return 0;
    mode_t needless = others_use;
    for (const auto& name : files_in(own)) {
        if (name == history_file_name || name == own_lists_folder_name)
            continue;
        if (name.extension() == ".tsv" || name.string().starts_with("class-"))
            return 0;
        struct stat status {};
        if (stat((own / name).c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
            (status.st_mode & others_enter) != 0)
            needless = others_list_or_write;
    }
    return needless;
}

} // namespace

void make_scores_folder(const fs::path& own, const fs::path& scores) {
    if (std::error_code error; fs::exists(scores, error))
        return;
    const bool personal = !own.empty() && lies_within(scores, own);
    make_folders(scores, personal ? Privacy::owner_only : Privacy::like_parent);
}

void keep_private(const fs::path& own, const fs::path& scores) {
    struct stat named {};
    if (lstat(own.c_str(), &named) != 0 || named.st_uid != geteuid())
        return;
    const bool is_link = S_ISLNK(named.st_mode);
    const OwnedFile folder(AT_FDCWD, own.c_str(), O_DIRECTORY | (is_link ? 0 : O_NOFOLLOW));
    if (!folder.is_own())
        return;
    for (const char* name : {history_file_name, own_lists_folder_name})
        OwnedFile(folder.descriptor(), name, O_NOFOLLOW).take_away(others_use);

    // A link may lead to a folder that has other uses, and a sticky one was shared on purpose.
    if (is_link || folder.has_any(S_ISVTX) || !folder.has_any(others_list_or_write))
        return;
    try {
        folder.take_away(needless_bits(own, scores));
    } catch (const std::runtime_error&) {
        // It cannot be listed, but what it holds is private by now.
    }
}

} // namespace lexicade
