#include "support/sandbox.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

// POSIX leaves this declaration to the program.
extern "C" char** environ; // NOLINT(readability-redundant-declaration)

namespace lexicade::test {
namespace {

/// Asking for the time then throws, so that no test can come to depend on the day when it runs.
int forbid_real_date() {
    return setenv("LEXICADE_DATE", "the test gave no date", 1);
}

[[maybe_unused]] const int forbidden_from_the_start = forbid_real_date();

} // namespace

std::string read_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

Launch Launch::with(const std::string& variable, const std::string& value) const {
    auto launch = *this;
    launch.environment[variable] = value;
    return launch;
}

Launch Launch::without(const std::string& variable) const {
    auto launch = *this;
    launch.environment.erase(variable);
    return launch;
}

Launch Launch::after(std::function<void()> preparation) const {
    return {words, environment, std::move(preparation)};
}

void Launch::become() const {
    // Whatever started the tests may have ignored some signals.
    for (int signal = 1; signal < NSIG; ++signal)
        std::signal(signal, SIG_DFL);
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
    static std::array<char*, 1> no_variables{};
    environ = no_variables.data();
    forbid_real_date();
    for (const auto& [name, value] : environment)
        setenv(name.c_str(), value.c_str(), 1);
    if (prepare)
        prepare();
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const auto& word : words)
        arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    execvp(arguments.front(), arguments.data());
    _exit(127);
}

Sandbox::Sandbox() : root_(std::filesystem::temp_directory_path() / "lexicade-test-XXXXXX") {
    if (mkdtemp(root_.data()) == nullptr)
        throw std::runtime_error("cannot make " + root_);
    // The program prints paths without links, and on macOS the temporary folder is behind one.
    root_ = std::filesystem::canonical(root_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

std::string Sandbox::write(const std::string& name, const std::string& text) const {
    const std::filesystem::path file = name.starts_with('/') ? name : path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

std::string Sandbox::previewed(const std::string& file) const {
    write(data("history.tsv"), read_file(data("history.tsv")) + "reading\tfile:" +
                                   std::filesystem::canonical(file).string() + "\t2027-01-01\n");
    return file;
}

Launch Sandbox::launch(std::vector<std::string> words) const {
    return {std::move(words),
            {{"HOME", root_},
             {"PATH", "/usr/local/bin:/usr/bin:/bin"},
             {"USER", "tester"},
             {"LEXICADE_DATE", format_date(usual_date)},
             {"LANG", "C.UTF-8"},
             // With xterm's entry ncurses repeats characters in a way that libvterm gets wrong.
             {"TERM", "tmux-256color"},
             // So that no report can pass for one of the program's own exit codes.
             {"ASAN_OPTIONS", "exitcode=99"},
             {"UBSAN_OPTIONS", "exitcode=99"}}};
}

Launch Sandbox::lexicade(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), LEXICADE_PROGRAM);
    return launch(std::move(arguments));
}

} // namespace lexicade::test
