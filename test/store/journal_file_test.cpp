#include "lexicade/store/journal_file.hpp"

#include "lexicade/store/store.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/process.hpp"
#include "support/users.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>
#endif

#include <algorithm>
#include <csignal>
#include <list>

namespace lexicade {
namespace {

using test::become_user;
using test::class_group;
using test::first_user;
using test::may_change_user;

Score some_score(int marks) {
    return {marks, Milliseconds(1000), "Al", test::day("2027-01-01")};
}

long scores_in(const std::string& path) {
    const auto text = test::read_file(path);
    return std::ranges::count(text, '\t') / 3;
}

/// The mount is this process's alone, and goes with it.
bool mount_tiny_disk([[maybe_unused]] const std::string& folder) {
#ifdef __linux__
    return unshare(CLONE_NEWNS) == 0 &&
           mount("", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
           mount("tiny", folder.c_str(), "tmpfs", 0, "size=4k") == 0;
#else
    return false;
#endif
}

bool may_mount() {
    const test::Sandbox sandbox;
    return test::Child([&] { return mount_tiny_disk(sandbox.path("")) ? 0 : 1; }).wait() == 0;
}

} // namespace

TEST_CASE("two users share a group-writable or sticky folder (needs root)" *
          doctest::skip(!may_change_user())) {
    for (const mode_t mode : {0770, 02770, 01777, 01770}) {
        CAPTURE(mode);
        const test::Sandbox sandbox;
        const auto folder = sandbox.path("");
        REQUIRE(chown(folder.c_str(), 0, class_group) == 0);
        REQUIRE(chmod(folder.c_str(), mode) == 0);
        const auto path = table_path(folder, "beginner");
        std::list<test::Child> players;
        for (int player = 0; player < 32; ++player)
            players.emplace_back([&] {
                umask(077);
                if (!become_user(first_user + player % 2))
                    return 1;
                append_score(path, some_score(player + 1));
                return 0;
            });
        for (auto& player : players)
            CHECK(player.wait() == 0);
        CHECK(scores_in(path) == 32);
        CHECK(parse_scores(read_journal(path)).damaged_lines.empty());
    }
}

TEST_CASE("a full disk leaves earlier scores whole (needs Linux and root)" *
          doctest::skip(!may_mount())) {
    const test::Sandbox sandbox;
    test::Child player([&] {
        if (!mount_tiny_disk(sandbox.path("")))
            return 1;
        Store store({"", sandbox.path("")});
        int saved = 0;
        while (store.add_score("full", some_score(saved + 1)))
            ++saved;
        const bool told = test::contains(store.take_warnings().at(0), "No space left");
        return told && saved > 100 && store.top_ten("full").at(0).marks >= saved ? 0 : 2;
    });
    CHECK(player.wait() == 0);
}

TEST_CASE("a read-only home is reported, with the result" *
          doctest::skip(geteuid() == 0 && !may_change_user())) {
    const test::Sandbox sandbox;
    REQUIRE(chmod(sandbox.path("").c_str(), 0555) == 0);
    test::Child player([&] {
        if (geteuid() == 0 && !become_user(first_user))
            return 1;
        Store store({sandbox.path("data"), sandbox.path("data/scores")});
        const bool saved = store.add_score("beginner", some_score(7));
        const auto warning = store.take_warnings().at(0);
        return !saved && test::contains(warning, "7 marks in 1.0s: Permission denied") ? 0 : 2;
    });
    CHECK(player.wait() == 0);
}

TEST_CASE("a kill at any moment leaves earlier scores whole") {
    const test::Sandbox sandbox;
    const auto path = sandbox.path("table.tsv");
    for (int round = 1; round <= 8; ++round) {
        const auto before = test::read_file(path);
        test::Child player([&]() -> int {
            for (;;)
                append_score(path, some_score(round));
        });
        REQUIRE(
            test::eventually([&] { return test::read_file(path).size() > before.size() + 99; }));
        player.signal(SIGKILL);
        player.wait();
        CHECK(test::read_file(path).starts_with(before));
        CHECK(parse_scores(read_journal(path)).top_ten.at(0) == some_score(round));
    }
}

TEST_CASE("someone else's lock neither hangs a save nor loses it") {
    const test::Sandbox sandbox;
    const auto path = sandbox.write("table.tsv", "1\t1000\tAl\t2027-01-01\n1");
    const int holder = open(path.c_str(), O_RDONLY);
    REQUIRE(flock(holder, LOCK_EX) == 0);
    test::Child player([&] { return append_score(path, some_score(2)), 0; });
    CHECK(player.wait() == 0);
    close(holder);
    CHECK(parse_scores(read_journal(path)).top_ten == std::vector{some_score(2), some_score(1)});
}

TEST_CASE("a writer that cannot have the lock starts a new line, in case one is half written") {
    const test::Sandbox sandbox;
    const std::string line = "1\t1000\tAl\t2027-01-01\n";
    const auto path = sandbox.write("table.tsv", line);
    append_score(path, some_score(1));
    CHECK(test::read_file(path) == line + line);

    const int holder = open(path.c_str(), O_RDONLY);
    REQUIRE(flock(holder, LOCK_EX | LOCK_NB) == 0);
    append_score(path, some_score(1));
    close(holder);
    CHECK(test::read_file(path) == line + line + '\n' + line);
}

TEST_CASE("a table that is a link or not a regular file is refused") {
    const test::Sandbox sandbox;
    const auto victim = sandbox.write("victim", "precious\n");
    REQUIRE(symlink(victim.c_str(), sandbox.path("link").c_str()) == 0);
    REQUIRE(symlink(sandbox.path("new").c_str(), sandbox.path("dangling").c_str()) == 0);
    REQUIRE(mkfifo(sandbox.path("pipe").c_str(), 0666) == 0);
    REQUIRE(mkdir(sandbox.path("folder").c_str(), 0777) == 0);
    const std::map<std::string, const char*> causes{{"link", "it is a symbolic link"},
                                                    {"dangling", "it is a symbolic link"},
                                                    {"pipe", "it is not a regular file"},
                                                    {"folder", "it is not a regular file"}};
    for (const auto& cause : causes) {
        CHECK_THROWS_WITH(append_score(sandbox.path(cause.first), some_score(1)), cause.second);
        CHECK_THROWS_WITH(read_journal(sandbox.path(cause.first)), cause.second);
    }
    CHECK(test::read_file(victim) == "precious\n");
    CHECK(access(sandbox.path("new").c_str(), F_OK) != 0);
}

} // namespace lexicade
