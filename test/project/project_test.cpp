#include "lexicade/cli/syntax.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

#include <filesystem>
#include <set>

// Holds the parts of the project to each other.
namespace lexicade::test {
namespace {

using Names = std::set<std::string>;

/// Every --name in the text, as a man page or anything else writes it.
Names options_in(std::string text) {
    for (auto font = text.find("\\f"); font != std::string::npos; font = text.find("\\f"))
        text.erase(font, 3);
    std::erase(text, '\\');
    Names names;
    for (auto start = text.find("--"); start != std::string::npos;
         start = text.find("--", start + 2)) {
        const auto end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", start);
        if (end > start + 2)
            names.insert(text.substr(start + 2, end - start - 2));
    }
    return names;
}

Names options_of(const cli::Command& command) {
    Names names;
    for (const auto& option : command.options)
        names.emplace(option.name);
    return names;
}

std::string listed(const Names& names) {
    return join({names.begin(), names.end()}, " ");
}

std::string part_of(const std::string& text, const std::string& start, const std::string& end) {
    const auto from = text.find(start);
    REQUIRE_MESSAGE(from != std::string::npos, start);
    return text.substr(from, text.find(end, from + start.size()) - from);
}

std::string bash_offers(const std::string& typed, const Sandbox& home = Sandbox()) {
    const std::string completion = LEXICADE_SOURCE "/man/completions/lexicade.bash";
    return run(home.launch({"bash", "-c",
                            ". \"$0\"; COMP_WORDS=(\"$1\" " + typed +
                                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lexicade; "
                                "echo \"${COMPREPLY[*]}\"",
                            completion, LEXICADE_PROGRAM}))
        .out;
}

/// The project's folders and the guarded libraries that a file includes.
Names included_by(const std::string& path) {
    const Names guarded_libraries{"<curses.h>", "<ncurses.h>", "<term.h>", "<boost"};
    const auto text = read_file(path);
    Names included;
    for (const auto line : split(text, '\n')) {
        if (!line.starts_with("#include "))
            continue;
        const auto parts = split(line.substr(9), '/');
        if (parts[0] == "\"lexicade")
            included.emplace(parts[1]);
        else if (guarded_libraries.contains(std::string(parts[0])))
            included.emplace(parts[0]);
    }
    return included;
}

} // namespace

TEST_CASE("--help, the man page and the completions have exactly the real options") {
    const Sandbox home;
    const auto manual = read_file(LEXICADE_SOURCE "/man/lexicade.6");
    const auto zsh = read_file(LEXICADE_SOURCE "/man/completions/lexicade.zsh");
    Names all;
    for (const auto& command : cli::commands()) {
        const std::string name(command.name);
        CAPTURE(name);
        const auto real = options_of(command);
        all.insert(real.begin(), real.end());
        const auto help =
            run(name.empty() ? home.lexicade({"--help"}) : home.lexicade({name, "--help"}));
        CHECK(help.status == 0);
        CHECK(listed(options_in(help.out)) == listed(real));
        CHECK(listed(options_in(bash_offers(name + " --"))) == listed(real));

        auto zsh_case = part_of(zsh, name.empty() ? "_arguments -A" : ' ' + name + ")\n",
                                name.empty() ? "[[" : ";;");
        for (const std::string shared : {"common", "playing", "reading", "level", "length", "named",
                                         "file", "reverse", "tsv", "listen", "choose"})
            if (contains(zsh_case, '$' + shared))
                zsh_case += part_of(zsh, ' ' + shared + "=(", ")\n");
        CHECK(listed(options_in(zsh_case)) == listed(real));

        if (!name.empty()) {
            CHECK_SAYS(bash_offers("''"), name);
            CHECK_SAYS(zsh, '\'' + name + ':');
            CHECK_SAYS(part_of(manual, ".SH SYNOPSIS", ".SH"), "lexicade " + name);
        }
    }
    CHECK(listed(options_in(part_of(manual, ".SH OPTIONS", ".SH"))) == listed(all));
    CHECK(listed(options_in(manual)) == listed(all));
    CHECK_SAYS(manual, "\"Lexicade " LEXICADE_VERSION "\"");
    CHECK(read_file(LEXICADE_SOURCE "/debian/changelog")
              .starts_with("lexicade (" LEXICADE_VERSION ")"));
}

TEST_CASE("bash completes a list's name, and leaves it as text") {
    const Sandbox home;
    run(home.lexicade({"lists", "add", home.write("list", "cake\n"), "$(echo run) (old)"}));
    CHECK(bash_offers("learn --list '$'", home) == "$(echo run) (old)\n");
    CHECK(bash_offers("report ac", home) == "academic\n");
}

TEST_CASE("zsh completes after any option, and completes lists' names (needs zsh)" *
          doctest::skip(run(Sandbox().launch({"zsh", "-fc", "exit"})).status != 0)) {
    const Sandbox home;
    home.write("functions/_lexicade", read_file(LEXICADE_SOURCE "/man/completions/lexicade.zsh"));
    home.write(".zshrc", "fpath=(~/functions $fpath); autoload compinit; compinit -u -D\n"
                         "path=(${GAME:h} $path); PS1='ready> '\n");
    Pty pty(home.launch({"zsh", "-di"}).with("GAME", LEXICADE_PROGRAM));
    EXPECT(pty, shows("ready>"));
    const std::vector<std::pair<std::string, std::string>> completions{
        {"--scores scores vo", "cab"},
        {"--scores scores vocab --no-c", "lues"},
        {"cougars --daily --str", "ict"},
        {"cougars --daily 2027-01-01 --str", "ict"},
        {"learn --list aca", "demic"}};
    for (const auto& completion : completions) {
        pty.send("\x15lexicade " + completion.first + '\t');
        EXPECT(pty, shows(completion.first + completion.second));
    }
}

TEST_CASE("includes point one way") {
    const std::map<std::string, Names> allowed{
        {"core", {}},
        {"os", {"core"}},
        {"layout", {"core"}},
        {"quiz", {"core", "layout"}},
        {"import", {"core"}},
        {"unpack", {"core", "import"}},
        {"store", {"core", "import"}},
        {"study", {"core", "store"}},
        {"games", {"core", "layout", "quiz", "store", "study"}},
        {"arcade", {"core", "games", "store", "study"}},
        {"plain", {"core", "arcade", "os"}},
        {"curses", {"core", "arcade", "os", "layout", "<curses.h>", "<term.h>"}},
        {"cli",
         {"core", "games", "quiz", "store", "study", "os", "layout", "arcade", "plain", "curses",
          "import", "<boost"}}};
    std::string faults;
    for (const std::string root : {LEXICADE_SOURCE "/src/", LEXICADE_SOURCE "/include/lexicade/"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
            const auto name = file.path().string().substr(root.size());
            const auto layer = name.substr(0, name.find('/'));
            for (const auto& target : included_by(file.path()))
                if (name != "main.cpp" && target != layer && !allowed.at(layer).contains(target))
                    faults += join({name, "includes", target, "\n"}, " ");
        }
    }
    CHECK(faults == "");
}

TEST_CASE("no game includes another, not even through a header that they share") {
    const std::string games = "#include \"lexicade/games/";
    std::string faults;
    int includes_seen = 0;
    for (const std::string root :
         {LEXICADE_SOURCE "/src/games/", LEXICADE_SOURCE "/include/lexicade/games/"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
            const auto name = file.path().string().substr(root.size());
            // The table of games and the menu of lists must name them all.
            if (name == "game.cpp" || name == "lists_menu.cpp" || file.is_directory())
                continue;
            const auto text = read_file(file.path());
            for (const auto line : split(text, '\n')) {
                if (!line.starts_with(games))
                    continue;
                ++includes_seen;
                const auto parts = split(line.substr(games.size()), '/');
                if (parts.size() > 1 ? parts[0] != split(name, '/')[0]
                                     : parts[0] == "lists_menu.hpp\"")
                    faults += name + ": " + std::string(line) + '\n';
            }
        }
    }
    CHECK(includes_seen > 0);
    CHECK(faults == "");
}

TEST_CASE("the folders that all games share name none of them") {
    std::string faults;
    for (const std::string root : {LEXICADE_SOURCE "/src/", LEXICADE_SOURCE "/include/lexicade/"})
        for (const char* folder : {"arcade", "core", "layout", "quiz", "curses", "plain"})
            for (const auto& file : std::filesystem::directory_iterator(root + folder))
                for (const char* name :
                     {"vocab", "vocenhancer", "cougar", "review", "rush", "daily word"})
                    if (contains(to_lower(read_file(file.path())), name))
                        faults += file.path().filename().string() + " has " + name + '\n';
    CHECK(faults == "");
}

} // namespace lexicade::test
