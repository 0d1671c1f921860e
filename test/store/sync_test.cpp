#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/scores.hpp"

#include "support/check.hpp"
#include "support/sandbox.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <set>

namespace lexicade {
namespace {

std::set<ino_t> synced_files;

bool was_synced(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && synced_files.contains(status.st_ino);
}

TEST_CASE("a new table reaches the disk, with each folder that leads to it") {
    const test::Sandbox home;
    synced_files.clear();
    make_folders(home.data("scores"), Privacy::like_parent);
    append_score(home.data("scores/expert.tsv"), {1, Milliseconds(1), "Al", {}});
    CHECK(was_synced(home.data("scores/expert.tsv")));
    CHECK(was_synced(home.data("scores")));
    CHECK(was_synced(home.data("")));
}

} // namespace
} // namespace lexicade

// Only a power cut would show what was synced, so the tests link this in place of the system's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0)
        return -1;
    lexicade::synced_files.insert(status.st_ino);
    return 0;
}
