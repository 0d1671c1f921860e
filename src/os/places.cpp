#include "lexicade/os/places.hpp"

#include "lexicade/core/text.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <memory>

namespace lexicade::os {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_folder(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

std::string parent_of(const std::string& path) {
    return path.substr(0, path.rfind('/'));
}

/// Without links or dots. Empty if there is no such file.
std::string real_path(const std::string& path) {
    const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
    return real ? real.get() : "";
}

std::string on_search_path(const std::string& command) {
    const auto folders = variable("PATH");
    for (const auto folder : split(folders, ':'))
        if (auto path = std::string(folder.empty() ? "." : folder) + '/' + command;
            access(path.c_str(), X_OK) == 0 && !is_folder(path))
            return path;
    return command;
}

std::string& program_folder() {
    static std::string folder;
    return folder;
}

/// A copy that has not been installed has its files beside it.
bool is_in_build_folder() {
    static const bool in_build = !is_folder(parent_of(program_folder()) + "/share/lexicade") &&
                                 is_folder(program_folder() + "/words");
    return in_build;
}

} // namespace

void find_program(const std::string& started_as) {
    // Where the system has this link, it is right whatever name the program was started by.
    auto path = real_path("/proc/self/exe");
    if (path.empty())
        path = real_path(started_as.find('/') == std::string::npos ? on_search_path(started_as)
                                                                   : started_as);
    program_folder() = parent_of(path);
}

void fill_closed_streams() {
    // A new descriptor is always the lowest that is free.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

std::string words_folder() {
    return is_in_build_folder() ? program_folder() + "/words"
                                : parent_of(program_folder()) + "/share/lexicade";
}

std::string unpacker_path() {
    return (is_in_build_folder() ? program_folder()
                                 : parent_of(program_folder()) + "/libexec/lexicade") +
           "/lexicade-unpack";
}

std::string data_folder() {
    // The XDG specification has a relative path ignored.
    if (const auto data = variable("XDG_DATA_HOME"); data.starts_with('/'))
        return data + "/lexicade";
    const auto home = variable("HOME");
    return is_folder(home) ? home + "/.local/share/lexicade" : "";
}

std::string scores_folder() {
    if (auto chosen = variable("LEXICADE_SCORES"); !chosen.empty())
        return chosen;
    const auto data = data_folder();
    return data.empty() ? "" : data + "/scores";
}

std::string login_name() {
    for (const char* name : {"LOGNAME", "USER"})
        if (auto login = variable(name); !login.empty())
            return login;
    const passwd* account = getpwuid(getuid());
    return account == nullptr ? "" : account->pw_name;
}

} // namespace lexicade::os
