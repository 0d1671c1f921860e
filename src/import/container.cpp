#include "lexicade/import/container.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/helper_run.hpp"

#include <stdexcept>

namespace lexicade::importing {
namespace {

/// False if the output stops first.
bool read_item(HelperRun& run, Unpacked& item, std::string& text) {
    std::uint32_t size = 0;
    if (!run.read_exactly(&item, sizeof item) || !run.read_exactly(&size, sizeof size) ||
        size > max_unpacked_bytes)
        return false;
    text.resize(size);
    return run.read_exactly(text.data(), size);
}

/// False if the item makes no sense at this place.
bool add_unpacked_item(std::vector<Sheet>& sheets, Unpacked item, const std::string& text) {
    if (item == Unpacked::sheet) {
        sheets.push_back({.name = text});
        return true;
    }
    if (sheets.empty())
        return false;
    auto& sheet = sheets.back();
    if (item == Unpacked::html)
        sheet.html = true;
    else if (item == Unpacked::paragraphs)
        sheet.paragraphs = true;
    else if (item == Unpacked::column_name)
        sheet.column_names.push_back(text);
    else if (item == Unpacked::language)
        sheet.languages.push_back(text);
    else if (item == Unpacked::row)
        sheet.rows.emplace_back();
    else if (item == Unpacked::cell && !sheet.rows.empty())
        sheet.rows.back().push_back(text);
    else
        return false;
    return true;
}

} // namespace

std::vector<Sheet> unpack(const std::string& unpacker, int descriptor,
                          std::string_view first_bytes) {
    try {
        HelperRun run(unpacker, descriptor, first_bytes);
        std::vector<Sheet> sheets;
        std::string text;
        for (Unpacked item{}; read_item(run, item, text);) {
            if (item == Unpacked::refusal)
                throw std::runtime_error(clean_text(text));
            if (item == Unpacked::end && !sheets.empty())
                return sheets;
            if (!add_unpacked_item(sheets, item, text))
                break;
        }
        throw std::runtime_error(run.explain_failure());
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("there is not enough memory to hold its rows");
    }
}

} // namespace lexicade::importing
