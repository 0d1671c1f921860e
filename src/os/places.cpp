#include "lexicade/os/places.hpp"

#include "lexicade/core/unicode.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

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

const std::string& program_folder() {
    static const auto folder = parent_of(std::filesystem::read_symlink("/proc/self/exe"));
    return folder;
}

/// A copy that has not been installed has its files beside it.
bool is_in_build_folder() {
    static const bool in_build = !is_folder(parent_of(program_folder()) + "/share/lexicade") &&
                                 is_folder(program_folder() + "/words");
    return in_build;
}

} // namespace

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

bool locale_asks_for_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const auto value = to_lower(variable(name)); !value.empty())
            return value.find("utf-8") != std::string::npos ||
                   value.find("utf8") != std::string::npos;
    return false;
}

bool terminal_shows_any_character() {
    // The console's font has a few hundred characters.
    return locale_asks_for_utf8() && variable("TERM") != "linux";
}

std::string login_name() {
    for (const char* name : {"LOGNAME", "USER"})
        if (auto login = variable(name); !login.empty())
            return login;
    const passwd* account = getpwuid(getuid());
    return account == nullptr ? "" : account->pw_name;
}

} // namespace lexicade::os
