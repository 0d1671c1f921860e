#include "lexicade/games/preview/changes.hpp"

#include <algorithm>

namespace lexicade::preview {
namespace {

using Readings = std::vector<ReadOptions>;
using Roles = decltype(TableStart::roles);
/// None leaves it to the guess.
using Values = std::vector<std::optional<std::string>>;

/// Those after the present value, and then those before it.
Readings with_each(Values values, std::optional<std::string> ReadOptions::*option,
                   ReadOptions options) {
    if (const auto present = std::ranges::find(values, options.*option); present != values.end()) {
        std::rotate(values.begin(), present + 1, values.end());
        values.pop_back();
    }
    if (option != &ReadOptions::encoding) {
        options.columns.clear();
        options.header.reset();
    }
    Readings readings;
    for (const auto& value : values)
        readings.emplace_back(options).*option = value;
    return readings;
}

ReadOptions with_roles(Roles roles, std::size_t columns, ReadOptions options) {
    options.columns.clear();
    for (std::size_t role = 0; role < roles.size() && roles[role] < columns; ++role)
        options.columns.push_back(std::to_string(roles[role] + 1));
    return options;
}

/// The role takes that column, and gives its own to any that had it.
Roles moved(Roles roles, std::size_t role, std::size_t column) {
    std::ranges::replace(roles, column, std::size_t{roles.at(role)});
    roles.at(role) = column;
    return roles;
}

/// The columns that have no role, from the next one on. All but the word may also have none.
Readings with_each_column(std::size_t role, const ReadOptions& options, const TableStart& table) {
    const auto columns = count_columns(table);
    Readings readings;
    for (std::size_t step = 1; step <= columns; ++step) {
        const auto column = (std::min(table.roles.at(role), columns) + step) % (columns + 1);
        const bool is_free = std::find(table.roles.begin(), table.roles.begin() + 2, column) ==
                             table.roles.begin() + 2;
        if (column == columns ? role > 0 : is_free) {
            auto roles = table.roles;
            roles.back() = roles.back() == column ? columns : roles.back();
            roles.at(role) = column;
            readings.push_back(with_roles(roles, columns, options));
        }
    }
    return readings;
}

Values parts_of(const WordList& list) {
    Values values{std::nullopt};
    for (const auto& part : list.parts)
        values.emplace_back(part.empty() || std::ranges::count(list.parts, part) > 1
                                ? std::to_string(values.size())
                                : part);
    return values;
}

} // namespace

std::size_t count_columns(const TableStart& table) {
    auto columns = table.names.size();
    for (const auto& cells : table.rows)
        columns = std::max(columns, cells.size());
    return columns;
}

std::vector<ReadOptions> readings_after(char key, const ReadOptions& options,
                                        const WordList& list) {
    const auto& table = list.table;
    const auto columns = count_columns(table);
    const auto meaning_in = [&](std::size_t column) {
        const auto roles = moved(table.roles, 1, column);
        return column < columns && roles[0] < columns
                   ? Readings{with_roles(roles, columns, options)}
                   : Readings{};
    };
    if (key >= '1' && key <= '9')
        return meaning_in(static_cast<std::size_t>(key - '1'));
    if (const auto role = std::string_view("wmx").find(key); role < table.roles.size())
        return with_each_column(role, options, table);
    auto changed = options;
    switch (key) {
    case 's':
        return meaning_in(table.roles[0]);
    case 'p':
        return with_each({std::nullopt, "tab", ",", ";", " - ", ":", "=", "|", " ", "line"},
                         &ReadOptions::separator, options);
    case 't':
        return with_each(parts_of(list), &ReadOptions::sheet, options);
    case 'e':
        return with_each({std::nullopt, "Windows-1252", "Windows-1250", "Windows-1251", "KOI8-R",
                          "Windows-1254", "Windows-1253", "Windows-1255", "Windows-1256",
                          "Windows-1257", "GBK", "Big5", "Shift_JIS", "EUC-KR", "TIS-620",
                          "MACINTOSH"},
                         &ReadOptions::encoding, options);
    case 'h':
        changed.header = list.reading->header != true;
        return {changed};
    case 'n':
        changed.need_meaning = !changed.need_meaning;
        return {changed};
    case 'a':
        changed.exact = !changed.exact;
        return {changed};
    default:
        return {};
    }
}

} // namespace lexicade::preview
