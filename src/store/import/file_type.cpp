#include "lexicade/store/import/file_type.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"

#include <array>
#include <stdexcept>

namespace lexicade::importing {
namespace {

using namespace std::string_view_literals;

constexpr auto save_as_text = "export it with File > Save As, as plain text (.txt)"sv;
constexpr auto save_as_csv = "export it with File > Save As, as CSV (.csv)"sv;
constexpr auto save_as_either = "export the list as plain text (.txt) or CSV (.csv)"sv;
constexpr auto copy_text = "copy its words into a plain text (.txt) file"sv;
constexpr auto export_notes = "in Anki, export it with File > Export, as Notes in Plain Text"sv;

struct Format {
    std::string_view sign;
    std::string_view name;
    std::string_view advice;
};

constexpr auto zip_signature = "PK\x03\x04"sv;
constexpr auto old_office_signature = "\xD0\xCF\x11\xE0"sv;

constexpr std::array by_extension{
    Format{".docx", "a Word document (.docx)", save_as_text},
    Format{".doc", "a Word document (.doc)", save_as_text},
    Format{".odt", "a Writer document (.odt)", save_as_text},
    Format{".pages", "a Pages document", save_as_either},
    Format{".xlsx", "an Excel workbook (.xlsx)", save_as_csv},
    Format{".xls", "an Excel workbook (.xls)", save_as_csv},
    Format{".ods", "a Calc spreadsheet (.ods)", save_as_csv},
    Format{".numbers", "a Numbers spreadsheet", save_as_either},
    Format{".apkg", "an Anki package (.apkg)", export_notes},
    Format{".colpkg", "an Anki collection (.colpkg)", export_notes},
};

constexpr std::array by_signature{
    Format{zip_signature, "a zip archive, such as a .docx, .xlsx or .apkg", save_as_either},
    Format{old_office_signature, "a Word or Excel file (.doc, .xls)", save_as_either},
    Format{"{\\rtf", "a rich text (RTF) document", save_as_text},
    Format{"%PDF-", "a PDF document", copy_text},
    Format{"\x1F\x8B", "a compressed (gzip) binary file", "unpack it first"},
    Format{"<!DOCTYPE ", "a web page (HTML)", copy_text},
    Format{"<!doctype ", "a web page (HTML)", copy_text},
    Format{"<html", "a web page (HTML)", copy_text},
    Format{"{\"", "JSON data", save_as_either},
    Format{"[{", "JSON data", save_as_either},
    Format{"[\"", "JSON data", save_as_either},
    Format{"{\n", "JSON data", save_as_either},
    Format{"[\n", "JSON data", save_as_either},
    Format{"<?xml ", "an XML document", save_as_either},
};

[[noreturn]] void refuse(const Format& format) {
    throw std::runtime_error(std::string(format.name) +
                             ", not a text file: " + std::string(format.advice));
}

bool is_stray_control(unsigned character) {
    return character < ' ' && (character < '\t' || character > '\r') && character != 0x1B;
}

/// The alphabets all lie low in Unicode, so that every other byte of their UTF-16 is small.
bool is_unmarked_utf16(std::string_view block, std::size_t high_byte) {
    std::size_t small = 0;
    for (std::size_t at = 0; at + 1 < block.size(); at += 2) {
        const auto high = static_cast<unsigned char>(block[at + high_byte]);
        const auto low = static_cast<unsigned char>(block[at + 1 - high_byte]);
        if (high == 0 && is_stray_control(low))
            return false;
        if (high < ' ' && high != '\n')
            ++small;
    }
    return small * 3 > block.size();
}

} // namespace

std::string_view wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE"))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF"))
        return "UTF-16BE";
    const auto block = bytes.substr(0, first_block_bytes);
    if (!has(block, "\0"sv))
        return {};
    if (is_unmarked_utf16(block, 1))
        return "UTF-16LE";
    return is_unmarked_utf16(block, 0) ? "UTF-16BE" : "";
}

void refuse_documents(std::string_view bytes, std::string_view name) {
    if (bytes.starts_with(zip_signature) || bytes.starts_with(old_office_signature))
        for (const auto& format : by_extension)
            if (to_lower(name).ends_with(format.sign))
                refuse(format);
    for (const auto& format : by_signature)
        if (bytes.starts_with(format.sign))
            refuse(format);
}

void refuse_binary(std::string_view bytes) {
    if (!wide_encoding(bytes).empty())
        return;
    const auto block = start_of(bytes, first_block_bytes - 4);
    const auto controls =
        std::ranges::count_if(block, [](unsigned char byte) { return is_stray_control(byte); });
    // One byte in ten of random data is a control character.
    if (has(block, "\0"sv) ||
        (controls > 2 && controls * 20 > std::ssize(block) && !is_utf8(block)))
        refuse({"", "binary data", save_as_either});
}

} // namespace lexicade::importing
