#include "lexicade/os/places.hpp"

#include "lexicade/core/text.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace lexicade::os {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

/// Never empty, or the words and the helper would be looked for in the current folder.
fs::path& program_folder() {
    static fs::path folder = "/";
    return folder;
}

/// A copy that has not been installed has its files beside it.
bool is_in_build_folder() {
    static const bool in_build = !is_folder(program_folder().parent_path() / "share/lexicade") &&
                                 is_folder(program_folder() / "words");
    return in_build;
}

} // namespace

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

fs::path on_search_path(const fs::path& command) {
    const auto folders = variable("PATH");
    for (const auto folder : split(folders, ':'))
        if (auto path = folder / command;
            !folder.empty() && access(path.c_str(), X_OK) == 0 && !is_folder(path))
            return path;
    return {};
}

void find_program(const fs::path& started_as) {
    std::error_code error;
    // Where the system has this link, it is right whatever name the program was started by.
    auto path = fs::canonical("/proc/self/exe", error);
    if (error)
        path = fs::canonical(started_as.has_parent_path() ? started_as : on_search_path(started_as),
                             error);
    if (!error)
        program_folder() = path.parent_path();
}

void fill_closed_streams() {
    // A new descriptor is always the lowest that is free.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

fs::path words_folder() {
    return is_in_build_folder() ? program_folder() / "words"
                                : program_folder().parent_path() / "share/lexicade";
}

fs::path unpacker_path() {
    const auto installed = program_folder().parent_path() / "libexec/lexicade";
    return (is_in_build_folder() ? program_folder() : installed) / "lexicade-unpack";
}

fs::path wordnet_folder() {
    if (auto chosen = variable("WNSEARCHDIR"); !chosen.empty())
        return chosen;
    for (const char* folder : {"/usr/share/wordnet-3.0/dict", "/usr/local/share/WordNet"})
        if (is_folder(folder))
            return folder;
    return "/usr/share/wordnet";
}

fs::path data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const fs::path data = variable("XDG_DATA_HOME"); data.is_absolute())
        return data / "lexicade";
    const fs::path home = variable("HOME");
    return is_folder(home) ? home / ".local/share/lexicade" : "";
}

fs::path scores_folder() {
    if (const auto chosen = variable("LEXICADE_SCORES"); !chosen.empty())
        return chosen;
    const auto data = data_folder();
    return data.empty() ? "" : data / "scores";
}

std::string login_name() {
    for (const char* name : {"LOGNAME", "USER"})
        if (auto login = variable(name); !login.empty())
            return login;
    const passwd* account = getpwuid(getuid());
    return account == nullptr ? "" : account->pw_name;
}

} // namespace lexicade::os
