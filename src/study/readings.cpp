#include "lexicade/study/readings.hpp"

#include <algorithm>

namespace lexicade {

ReadOptions reading_for(const Progress& progress, const std::string& path, ReadOptions given) {
    std::error_code error;
    const auto found = progress.accepted_readings().find(std::filesystem::canonical(path, error));
    if (path == "-" || found == progress.accepted_readings().end())
        return given;
    const auto& kept = found->second;
    const auto keep = [](auto& option, const auto& kept_option) {
        option = option ? option : kept_option;
    };
    keep(given.sheet, kept.sheet);
    keep(given.separator, kept.separator);
    keep(given.encoding, kept.encoding);
    // Another sheet or separator makes another table.
    if (given.sheet == kept.sheet && given.separator == kept.separator) {
        keep(given.header, kept.header);
        given.columns = given.columns.empty() ? kept.columns : given.columns;
    }
    given.need_meaning |= kept.need_meaning;
    given.whole |= kept.whole;
    given.exact |= kept.exact;
    return given;
}

bool has_been_read(const Progress& progress, const ListId& file) {
    return progress.accepted_readings().contains(file.name) ||
           std::ranges::any_of(progress.readings(),
                               [&](const auto& read) { return read.first.name == file.name; });
}

ListId add_file(Catalogue& catalogue, const Progress& progress, const std::string& path,
                const ReadOptions& options, WordList list) {
    for (const auto& [file, reading] : progress.readings())
        catalogue.set_reading(file, reading);
    return catalogue.add(path, options, std::move(list));
}

} // namespace lexicade
