// The seeds are in test/unpack/files. A changed zip rarely passes its checksum, so an archive may
// also be given as text, and an Anki collection as a bare database. Anything else is taken for
// HTML, a number format and a card's template.

#include "lexicade/import/container.hpp"
#include "lexicade/import/signature.hpp"
#include "lexicade/unpack/anki_templates.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/html.hpp"
#include "lexicade/unpack/number_format.hpp"

#include "fuzz/require.hpp"
#include "unpack/parts.hpp"

#include <unistd.h>

#include <cstdint>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

/// Small, so that inputs that reach it do not slow the search down.
constexpr std::size_t fuzz_limit = 1 << 20;

std::vector<Sheet> read_parts(const test::Parts& parts, ByteBudget& budget) {
    const auto archive = [&](const std::string& name) -> std::optional<std::string> {
        const auto part = parts.find(name);
        return part == parts.end() ? std::nullopt : std::optional(part->second);
    };
    return read_archive(archive, budget);
}

std::vector<Sheet> read_input(std::string_view bytes) {
    ByteBudget budget(fuzz_limit);
    if (bytes.starts_with(test::part_mark))
        return read_parts(test::split_parts(bytes), budget);
    if (bytes.starts_with("SQLite"))
        return read_parts({{"collection.anki2", std::string(bytes)}}, budget);
    if (!importing::is_container(bytes)) {
        text_of_html(std::string(bytes));
        shown_number(static_cast<double>(bytes.size()) * 7.3, bytes, false);
        const auto card = decode_template(bytes);
        uses_of({"Front", "Back"}, {card, {std::string(bytes), card.question}}, 1);
        importing::refuse_other_formats(bytes);
        importing::refuse_binary(bytes);
        return {};
    }
    if (!bytes.starts_with("PK"))
        return read_json_or_kvtml(bytes, budget);
    static const int file = fileno(std::tmpfile());
    require(ftruncate(file, 0) == 0 &&
                pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "the temporary file takes the input");
    return read_file(file, budget);
}

void check_sheets(const std::vector<Sheet>& sheets) {
    std::size_t bytes = 0;
    for (const auto& sheet : sheets) {
        require(sheet.rows.empty() || !sheet.rows.back().empty(), "a sheet ends at a filled row");
        for (const auto& row : sheet.rows) {
            require(row.empty() || !is_blank(row.back()), "a row ends at a filled cell");
            require(!sheet.paragraphs || row.size() <= 1, "a paragraph is one cell");
            for (const auto& cell : row)
                bytes += sizeof(std::string) + cell.size();
        }
    }
    require(bytes <= fuzz_limit, "the sheets keep within the budget");
}

} // namespace
} // namespace lexicade::unpacking

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lexicade::unpacking;
    try {
        check_sheets(read_input({reinterpret_cast<const char*>(data), size}));
    } catch (const std::runtime_error& error) {
        lexicade::require(*error.what() != '\0', "a refusal gives its cause");
    }
    return 0;
}
