#include "lexicade/unpack/formats.hpp"

#include "lexicade/import/encoding.hpp"
#include "lexicade/unpack/relationships.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

std::string read_start(int descriptor, std::size_t most) {
    std::string bytes(most, '\0');
    std::size_t done = 0;
    while (done < most) {
        const auto size = pread(descriptor, &bytes[done], most - done, static_cast<off_t>(done));
        if (size < 0)
            throw std::runtime_error(std::strerror(errno));
        if (size == 0)
            break;
        done += static_cast<std::size_t>(size);
    }
    bytes.resize(done);
    return bytes;
}

std::string read_whole(int descriptor, ByteBudget& budget) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0)
        throw std::runtime_error(std::strerror(errno));
    budget.count_unpacked(static_cast<std::uint64_t>(status.st_size));
    return read_start(descriptor, static_cast<std::size_t>(status.st_size));
}

/// As in <?xml version="1.0" encoding="ISO-8859-15"?>.
std::optional<std::string> declared_encoding(std::string_view bytes) {
    const auto declaration = bytes.starts_with("<?xml") ? bytes.substr(0, bytes.find('>')) : "";
    const auto start = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (start == std::string_view::npos)
        return std::nullopt;
    return std::string(
        declaration.substr(start + 1, declaration.find(declaration[start], start + 1) - start - 1));
}

} // namespace

std::vector<Sheet> read_archive(const Archive& archive, ByteBudget& budget) {
    if (auto sheets = read_anki(archive, budget))
        return std::move(*sheets);

    const auto type = archive("mimetype").value_or("");
    if (type.starts_with("application/vnd.oasis.opendocument.spreadsheet"))
        return read_ods(archive, budget);
    if (type.starts_with("application/vnd.oasis.opendocument.text"))
        throw std::runtime_error("a Writer document (.odt), which cannot be read: "
                                 "save it with File > Save As, as .docx or plain text (.txt)");

    const auto main_part = read_relationships(archive, "").by_type["officeDocument"];
    if (main_part.starts_with("xl/") && main_part.ends_with(".xml"))
        return read_xlsx(archive, main_part, budget);
    if (main_part.starts_with("word/"))
        return read_docx(archive, main_part, budget);
    throw std::runtime_error("a zip archive that is not an .apkg, .xlsx, .ods or .docx: "
                             "unzip it, or export the list as one of those or as CSV (.csv)");
}

std::vector<Sheet> read_json_or_kvtml(std::string_view bytes, ByteBudget& budget,
                                      std::string_view encoding) {
    std::vector<std::string> remarks;
    const auto decoded = importing::as_utf8(
        bytes, encoding.empty() ? declared_encoding(bytes) : std::string(encoding), remarks);
    std::string_view text = decoded;
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    const auto start = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return start.starts_with('<') ? read_kvtml(start, budget) : read_json(text, budget);
}

std::vector<Sheet> read_file(int descriptor, ByteBudget& budget, std::string_view encoding) {
    auto sheets = read_start(descriptor, 2) == "PK"
                      ? read_archive(open_zip(descriptor, budget), budget)
                      : read_json_or_kvtml(read_whole(descriptor, budget), budget, encoding);
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
    if (sheets.empty())
        throw std::runtime_error("it has no words: there is no visible text in it");
    return sheets;
}

} // namespace lexicade::unpacking
