#include "lexicade/games/preview/paths.hpp"

#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <filesystem>

namespace lexicade::preview {
namespace {

namespace fs = std::filesystem;

fs::path with_home(std::string_view typed, const std::string& home) {
    return typed.starts_with("~/") ? home + std::string(typed.substr(1)) : std::string(typed);
}

} // namespace

std::optional<std::string> file_named(std::string_view typed, const std::string& home) {
    // A file that is dragged into a terminal comes in quotes.
    if (typed.size() > 2 && typed.front() == '\'' && typed.back() == '\'')
        typed = typed.substr(1, typed.size() - 2);
    std::error_code error;
    const auto path = fs::canonical(with_home(typed, home), error);
    return fs::is_regular_file(path, error) ? std::optional(path.string()) : std::nullopt;
}

std::vector<std::string> paths_starting(const std::string& typed, const std::string& home) {
    if (typed == "~")
        return {"~/"};
    const auto folder = typed.substr(0, typed.rfind('/') + 1);
    const auto start = to_lower(typed.substr(folder.size()));
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(with_home(folder + '.', home), error);
         entry != fs::directory_iterator(); entry.increment(error)) {
        const auto name = entry->path().filename().string();
        // A name that could not be typed is left out, and so is a hidden one until its dot is.
        if (name == clean_text(name) && to_lower(name).starts_with(start) &&
            (!start.empty() || !name.starts_with('.')))
            paths.push_back(folder + name + (entry->is_directory(error) ? "/" : ""));
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace lexicade::preview
