#include "lexicade/import/column_names.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/json.hpp"

#include <jansson.h>

#include <algorithm>

namespace lexicade::unpacking {
namespace {

bool is_column(const Member& member, std::size_t length) {
    const auto cells = members_of(member.value);
    const auto is_cell = [&](const Member& cell) {
        return members_of(cell.value).empty() &&
               cell.key.find_first_not_of("0123456789") == std::string_view::npos;
    };
    // Only their names tell parallel lists from topics that are of one length.
    const bool is_named = importing::role_of(member.key, true) != importing::Role::unknown;
    return cells.size() == length && length > 1 && std::ranges::all_of(cells, is_cell) &&
           (json_is_object(member.value) || is_named);
}

} // namespace

std::optional<Sheet> read_json_columns(json_t* object, ByteBudget& budget) {
    Sheet sheet;
    if (json_t* rows = json_object_get(object, "data");
        json_is_array(json_object_get(object, "columns")) &&
        json_is_array(json_array_get(rows, 0))) {
        sheet.column_names = texts_in(json_object_get(object, "columns"));
        for (std::size_t row = 0; row < json_array_size(rows); ++row)
            for (std::size_t column = 0; const auto& text : texts_in(json_array_get(rows, row)))
                budget.set_cell(sheet, row, column++, text);
        return sheet;
    }
    auto columns = json_is_object(object) ? members_of(object) : std::vector<Member>{};
    std::erase_if(columns, [](const Member& member) {
        return !json_is_array(member.value) && !json_is_object(member.value);
    });
    const auto length = columns.empty() ? 0 : members_of(columns.front().value).size();
    if (columns.size() < 2 || !std::ranges::all_of(columns, [&](const Member& member) {
            return is_column(member, length);
        }))
        return std::nullopt;
    for (const auto& column : columns) {
        for (std::size_t row = 0; const auto& text : texts_in(column.value))
            budget.set_cell(sheet, row++, sheet.column_names.size(), text);
        sheet.column_names.emplace_back(column.key);
    }
    return sheet;
}

} // namespace lexicade::unpacking
