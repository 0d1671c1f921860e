#include "lexicade/core/text.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <cstdlib>
#include <filesystem>

// The Makefile and its scripts, run in a copy of the checkout among stand-ins for other commands.
namespace lexicade::test {
namespace {

namespace fs = std::filesystem;

class Checkout {
public:
    Checkout() {
        fs::create_directories(home.path("checkout/build"));
        fs::create_directories(home.path("commands"));
        for (const std::string name : {"Makefile", "man", "src", "tools", "words"})
            fs::create_symlink(LEXICADE_SOURCE "/" + name, home.path("checkout/" + name));
        // No other command is on the path, so no real package manager can be reached.
        for (const char* name : {"cmp", "cut", "dirname", "env", "find", "grep", "install", "mkdir",
                                 "mv", "rm", "rmdir", "touch", "sed", "tr"})
            fs::create_symlink(real_command(name), home.path("commands/") + name);
        stand_in("uname", "echo Linux");
        stand_in("pkg-config", "echo -lsome");
        for (const char* program : {"checkout/build/lexicade", "checkout/build/lexicade-unpack"})
            home.write(program, "");
    }

    void stand_in(const std::string& command, const std::string& script) const {
        fs::permissions(home.write("commands/" + command, "#!/bin/sh\n" + script + '\n'),
                        fs::perms::owner_all);
    }

    Launch make(std::vector<std::string> words) const {
        words.insert(words.begin(), {real_command(LEXICADE_MAKE), "-C", home.path("checkout")});
        return home.launch(words).with("PATH", home.path("commands"));
    }

    /// Takes the programs in build/ as they are.
    Launch make_without_building(std::vector<std::string> words) const {
        words.insert(words.end(), {"-o", "build/lexicade", "-o", "build/lexicade-unpack"});
        return make(words);
    }

    bool has(const std::string& name) const { return fs::exists(home.path(name)); }

    Sandbox home;

private:
    static std::string real_command(const std::string& name) {
        const char* folders = std::getenv("PATH");
        for (const auto folder : split(folders == nullptr ? "/usr/bin:/bin" : folders, ':'))
            if (const auto path = fs::path(folder) / name; fs::is_regular_file(path))
                return fs::absolute(path);
        throw std::runtime_error("cannot find " + name);
    }
};

void require_success(const Launch& launch) {
    const auto result = run(launch);
    REQUIRE_MESSAGE(result.status == 0, result.err);
}

/// A system whose package manager has only zstd installed, and whose user is not root.
void pretend_system(const Checkout& checkout, const std::string& system,
                    const std::string& manager) {
    checkout.stand_in("uname", "echo " + system);
    checkout.stand_in("id", "echo 1000");
    checkout.stand_in("sudo", "printf 'sudo '; \"$@\"");
    const std::string query = "case $* in *zstd*) echo install ok installed ;; *) exit 1 ;; esac";
    checkout.stand_in("dpkg-query", query);
    checkout.stand_in("rpm", query);
    checkout.stand_in(manager, "case $1 in -Q | info | list) " + query + " ;; *) echo " + manager +
                                   " \"$@\" ;; esac");
}

TEST_CASE("a ~ that the shell has left in an install folder means the home") {
    const Checkout checkout;
    for (const std::string variable :
         {"PREFIX", "prefix", "exec_prefix", "bindir", "datarootdir", "datadir", "mandir",
          "bashcompletiondir", "zshcompletiondir", "DESTDIR"}) {
        CAPTURE(variable);
        const auto commands =
            run(checkout.make_without_building({"-n", "install", "uninstall", variable + "=~/x"}));
        CHECK_SAYS(commands.out, checkout.home.path("x"));
        CHECK_LACKS(commands.out, "~");
    }

    require_success(checkout.make_without_building({"install", "PREFIX=~/Al's ~ games"}));
    CHECK(checkout.has("Al's ~ games/bin/lexicade"));
    CHECK_FALSE(checkout.has("checkout/~"));
    require_success(checkout.make({"uninstall", "PREFIX=~/Al's ~ games"}));
    for (const auto& left : fs::recursive_directory_iterator(checkout.home.path("Al's ~ games")))
        CHECK_MESSAGE(left.is_directory(), left.path().string());
}

TEST_CASE("a ~ that make cannot expand is refused") {
    const Checkout checkout;
    for (const auto& launch :
         {checkout.make_without_building({"-n", "install", "PREFIX=~al/games"}),
          checkout.make_without_building({"-n", "install", "PREFIX=~"}).without("HOME")}) {
        const auto result = run(launch);
        CHECK(result.status == 2);
        CHECK_SAYS(result.err, "give the full path");
    }
}

TEST_CASE("a prefix on the command line beats one in the environment") {
    const Checkout checkout;
    for (const std::string typed : {"prefix", "PREFIX"}) {
        for (const std::string exported : {"prefix", "PREFIX"}) {
            const auto launch =
                checkout.make_without_building({"-n", "install", typed + "=/typed"});
            const auto commands = run(launch.with(exported, "/exported")).out;
            CHECK_SAYS(commands, "/typed/bin");
            CHECK_LACKS(commands, "/exported");
        }
        CHECK_SAYS(run(checkout.make_without_building({"-n", "install"}).with(typed, "/alone")).out,
                   "/alone/bin");
    }
}

TEST_CASE("an installed game finds its words and its helper, wherever the folders are") {
    const Checkout checkout;
    const auto& home = checkout.home;
    fs::copy_file(LEXICADE_PROGRAM, home.path("checkout/build/lexicade"),
                  fs::copy_options::overwrite_existing);
    fs::copy_file(LEXICADE_UNPACKER, home.path("checkout/build/lexicade-unpack"),
                  fs::copy_options::overwrite_existing);
    fs::create_directories(home.path("programs"));
    fs::create_directories(home.path("elsewhere/bin"));
    fs::create_symlink(home.path("elsewhere/bin"), home.path("programs/bin"));
    require_success(checkout.make_without_building({"install", "prefix=" + home.path("unused"),
                                                    "exec_prefix=" + home.path("programs"),
                                                    "datarootdir=" + home.path("data")}));
    CHECK(checkout.has("data/man/man6/lexicade.6"));
    CHECK(checkout.has("data/zsh/site-functions/_lexicade"));
    CHECK_FALSE(checkout.has("unused"));
    const auto game = home.path("programs/bin/lexicade");
    require_success(home.launch({game, "words", "--level", "1"}));
    require_success(home.launch({game, "words", LEXICADE_SOURCE "/test/unpack/files/new.apkg"}));
}

TEST_CASE("install-strip strips the two programs, and install does not") {
    const Checkout checkout;
    const auto commands = run(checkout.make_without_building({"-n", "install-strip"})).out;
    CHECK_SAYS(commands, "install -s build/lexicade ");
    CHECK_SAYS(commands, "install -s build/lexicade-unpack ");
    CHECK_SAYS(commands, "install -m 644 man/lexicade.6 ");
    CHECK_LACKS(run(checkout.make_without_building({"-n", "install"})).out, " -s ");
}

TEST_CASE("distclean removes what was built, and keeps the scores") {
    const Checkout checkout;
    checkout.home.write("checkout/scores/beginner.tsv", "");
    require_success(checkout.make({"distclean"}));
    CHECK_FALSE(checkout.has("checkout/build"));
    CHECK(checkout.has("checkout/scores/beginner.tsv"));
}

TEST_CASE("the helper is left out without its libraries, unless they are about to be installed") {
    const Checkout checkout;
    checkout.stand_in("pkg-config", "exit 1");
    const auto commands = run(checkout.make({"-nB", "install"})).out;
    CHECK_SAYS(commands, "-o build/lexicade ");
    CHECK_LACKS(commands, "unpack");

    pretend_system(checkout, "Linux", "dnf");
    checkout.stand_in("dnf", ": > ~/installed");
    checkout.stand_in("pkg-config", "[ -e ~/installed ] && echo -lfresh");
    CHECK_SAYS(run(checkout.make({"-nB", "deps", "run"})).out, "-o build/lexicade-unpack ");
    checkout.stand_in("compiler", ":");
    const auto first_build =
        run(checkout.make({"-B", "deps", "build/lexicade-unpack", "CXX=compiler"}));
    CHECK_SAYS(first_build.out, "build/obj/src/data.o -lfresh");
}

TEST_CASE("each system is given flags that its compiler and linker take") {
    const Checkout checkout;
    checkout.stand_in(
        "pkg-config",
        "[ $1 = --libs ] || echo -D_XOPEN_SOURCE=600; echo \"-DPATH=$PKG_CONFIG_PATH\"");
    checkout.stand_in("uname", "echo Darwin");
    const auto mac = run(checkout.make({"-nB"}).with("HOMEBREW_PREFIX", "/brew")).out;
    for (const char* flag : {"-Wl,-dead_strip", "-liconv", "-isystem /brew/include", "-L/brew/lib",
                             "=/brew/opt/ncurses/lib/pkgconfig:/brew/opt/expat/"})
        CHECK_SAYS(mac, flag);
    for (const char* flag : {"--gc-sections", "-static", "_XOPEN_SOURCE"})
        CHECK_LACKS(mac, flag);
    CHECK_SAYS(mac, "ln -s '../words' build/words");

    checkout.stand_in("uname", "echo FreeBSD");
    const auto freebsd = run(checkout.make({"-nB"})).out;
    CHECK_SAYS(freebsd, "-isystem /usr/local/include");
    CHECK_SAYS(freebsd, "-L/usr/local/lib");
    CHECK_LACKS(freebsd, "-static");
}

TEST_CASE("make deps installs what is missing, by the names of the system's package manager") {
    struct System {
        std::string name;
        std::string manager;
        std::string command;
        std::string libraries;
    };
    for (const auto& system : std::vector<System>{
             {"Linux", "apt-get", "sudo apt-get install -qq --no-install-recommends g++ ",
              "libsqlite3-dev doctest-dev libvterm-dev\n"},
             {"Linux", "dnf", "sudo dnf install -y gcc-c++ ",
              "sqlite-devel doctest-devel libvterm-devel\n"},
             {"Linux", "pacman", "sudo pacman -S --needed --noconfirm gcc ",
              "libutf8proc uchardet boost libzip expat jansson gumbo-parser sqlite doctest "
              "libvterm\n"},
             {"Linux", "apk", "sudo apk add g++ ", "sqlite-dev doctest-dev libvterm-dev\n"},
             {"FreeBSD", "pkg", "sudo pkg install -y pkgconf ",
              "uchardet boost-libs libzip expat jansson gumbo sqlite3 doctest libvterm\n"},
             {"Darwin", "brew", "\nbrew install pkgconf ncurses ",
              "utf8proc uchardet boost libzip expat jansson gumbo-parser sqlite doctest "
              "libvterm\n"}}) {
        const Checkout checkout;
        pretend_system(checkout, system.name, system.manager);
        // Another system's manager may be there too, or a game of that name.
        if (system.manager == "apt-get" || system.name != "Linux")
            checkout.stand_in("pacman", "exit 1");
        const auto result = run(checkout.make({"deps"}));
        CHECK(result.status == 0);
        CHECK_SAYS(result.out, system.command);
        CHECK_SAYS(result.out, system.libraries);
    }
}

TEST_CASE("a missing library, package manager or micromamba is named") {
    const Checkout checkout;
    CHECK_SAYS(run(checkout.make({"deps"})).err, "Install your system's equivalents of: g++ ");
    CHECK_SAYS(run(checkout.make({"portability"})).err, "micromamba is missing");
    pretend_system(checkout, "Linux", "dnf");
    const auto missing = run(checkout.make({"build/found-libraries", "CXX=false"})).err;
    CHECK_SAYS(missing, "Cannot find <utf8proc.h>: install utf8proc-devel,");
    CHECK_SAYS(missing, "Cannot find <uchardet.h>: install uchardet-devel,");
}

} // namespace
} // namespace lexicade::test
