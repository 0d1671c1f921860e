#include "support/check.hpp"
#include "support/process.hpp"
#include "support/users.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

// Who may read a player's own folder, through the real program.
namespace lexicade::test {
namespace {

mode_t permissions_of(const std::string& path) {
    struct stat status {};
    REQUIRE(stat(path.c_str(), &status) == 0);
    return status.st_mode & 07777;
}

void set_permissions(const std::string& path, mode_t mode) {
    REQUIRE(chmod(path.c_str(), mode) == 0);
}

/// As release 2.0 left it, if its first command added a list for a class.
void leave_folder_open(const Sandbox& home) {
    set_permissions(home.write(home.data("history.tsv"), ""), 0644);
    set_permissions(home.data(""), 0755);
}

bool user_can_open(uid_t user, const std::string& path) {
    return Child([&] {
               return become_user(user) && open(path.c_str(), O_RDONLY) >= 0 ? 0 : 1;
           }).wait() == 0;
}

} // namespace

TEST_CASE("privacy: a player's folder is private whichever command makes it, under any umask") {
    using Command = std::vector<std::string>;
    for (const mode_t mask : {0, 002, 022, 077}) {
        for (const auto& command :
             {Command{"lists", "add", "l", "--class"}, Command{"lists", "add", "l"},
              Command{"lists", "add", "l", "--class", "--scores", "./.local/share/lexicade/8b/"},
              Command{"learn", "--words", "l"}, Command{"vocab", "--words", "l"}}) {
            CAPTURE(mask);
            CAPTURE(command.back());
            const Sandbox home;
            home.write("l", "cake\tbaked\n");
            const auto launch = home.lexicade(command).after([&] {
                umask(mask);
                if (chdir(home.path("").c_str()) != 0)
                    _exit(97);
            });
            CHECK(run(launch, "cake\n").err == "");
            CHECK(permissions_of(home.data("")) == 0700);
            CHECK(permissions_of(home.data("history.tsv")) == 0600);
        }
    }
}

TEST_CASE("privacy: any command closes a folder that was left open") {
    for (const char* command : {"scores", "stats", "lists", "solve", "cougars"}) {
        CAPTURE(command);
        const Sandbox home;
        leave_folder_open(home);
        std::filesystem::create_directory(home.data("lists"));
        set_permissions(home.data("lists"), 0755);
        run(home.lexicade({command}));
        CHECK(permissions_of(home.data("")) == 0700);
        CHECK(permissions_of(home.data("lists")) == 0700);
        CHECK(permissions_of(home.data("history.tsv")) == 0600);
    }
}

TEST_CASE("privacy: a folder that is itself the scores folder stays open, but not its history") {
    const Sandbox home;
    leave_folder_open(home);
    run(home.lexicade({"lists", "add", home.write("l", "cake\n"), "--class"})
            .with("LEXICADE_SCORES", home.data("")));
    run(home.lexicade({"stats"}));
    CHECK(permissions_of(home.data("")) == 0755);
    CHECK(permissions_of(home.data("history.tsv")) == 0600);
}

TEST_CASE("privacy: what a link leads to keeps its mode") {
    const Sandbox home;
    const auto file = home.write("elsewhere/notes", "");
    set_permissions(file, 0644);
    set_permissions(home.path("elsewhere"), 0755);
    std::filesystem::create_directories(home.data(""));
    std::filesystem::create_symlink(file, home.data("history.tsv"));
    std::filesystem::create_symlink(home.path("elsewhere"), home.data("lists"));
    run(home.lexicade({"stats"}));
    CHECK(permissions_of(file) == 0644);
    CHECK(permissions_of(home.path("elsewhere")) == 0755);

    const auto history = home.write("elsewhere/history.tsv", "");
    set_permissions(history, 0644);
    std::filesystem::create_symlink(home.path("elsewhere"), home.path("lexicade"));
    run(home.lexicade({"stats"}).with("XDG_DATA_HOME", home.path("")));
    CHECK(permissions_of(home.path("elsewhere")) == 0755);
    CHECK(permissions_of(history) == 0600);
}

TEST_CASE("privacy: another user's folder or history is left alone (needs root)" *
          doctest::skip(!may_change_user())) {
    for (const char* theirs : {"", "history.tsv"}) {
        const Sandbox home;
        leave_folder_open(home);
        const auto before = permissions_of(home.data(theirs));
        REQUIRE(chown(home.data(theirs).c_str(), first_user, class_group) == 0);
        run(home.lexicade({"stats"}));
        CHECK(permissions_of(home.data(theirs)) == before);
        CHECK(permissions_of(home.data("history.tsv")) == 0644);
    }
}

TEST_CASE("privacy: pupils reach the scores in a teacher's folder, and no more (needs root)" *
          doctest::skip(!may_change_user())) {
    constexpr uid_t owner = first_user;
    constexpr uid_t pupil = first_user + 1;
    const Sandbox home;
    leave_folder_open(home);
    home.write(home.data("lists/mine.tsv"), "");
    const auto list = home.write("week12", "cake\tbaked\n");
    std::filesystem::create_directory(home.data("scores"));
    std::filesystem::create_directory(home.path("pupil"));
    std::filesystem::copy(LEXICADE_PROGRAM, home.path("lexicade"));
    std::filesystem::copy(LEXICADE_SOURCE "/words", home.path("words"),
                          std::filesystem::copy_options::recursive);
    set_permissions(home.path(""), 0755);
    for (const auto& file : std::filesystem::recursive_directory_iterator(home.path(""))) {
        const uid_t user = file.path().filename() == "pupil" ? pupil : owner;
        REQUIRE(chown(file.path().c_str(), user, class_group) == 0);
        set_permissions(file.path(), 0755);
    }
    set_permissions(home.data("scores"), 03770);
    const auto as = [&](uid_t user, std::vector<std::string> words) {
        words.insert(words.begin(), home.path("lexicade"));
        return home.launch(std::move(words)).after([user] {
            if (!become_user(user))
                _exit(97);
        });
    };

    REQUIRE(user_can_open(pupil, home.data("history.tsv")));
    CHECK(run(as(owner, {"lists", "add", list, "--class"})).err == "");
    CHECK(permissions_of(home.data("")) == 0711);
    for (const char* name : {"", "history.tsv", "lists", "lists/mine.tsv"})
        CHECK_FALSE(user_can_open(pupil, home.data(name)));

    const auto test = as(pupil, {"vocab", "--list", "week12", "--test", "--name", "Al"})
                          .with("HOME", home.path("pupil"))
                          .with("LEXICADE_SCORES", home.data("scores"));
    CHECK(run(test, "cake\n").err == "");
    CHECK_SAYS(run(as(owner, {"report", "week12", "--tsv"})).out, "\nAl\t1\t1\t1\t");

    std::filesystem::remove(home.data("history.tsv"));
    run(as(owner, {"learn", "--words", list}), "cake\n");
    CHECK(permissions_of(home.data("history.tsv")) == 0600);
}

} // namespace lexicade::test
