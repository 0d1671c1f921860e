#include "lexicade/import/signature.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/encoding.hpp"
#include "lexicade/import/sheet.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade::importing {
namespace {

struct OtherFormat {
    std::string_view signature;
    std::string_view name;
    std::string_view advice;
};

constexpr std::string_view advice_to_copy = "copy its words into a plain text (.txt) file";
constexpr std::string_view advice_to_unpack = "unpack it first";

constexpr OtherFormat other_formats[] = {
    {"\xD0\xCF\x11\xE0", "an old Word or Excel file (.doc, .xls) or one with a password",
     "save it with File > Save As, as .docx or .xlsx, without a password"},
    {"{\\rtf", "a rich text (RTF) document",
     "save it with File > Save As, as .docx or plain text (.txt)"},
    {"%PDF-", "a PDF document", advice_to_copy},
    {"\x1F\x8B", "a compressed (gzip) binary file", advice_to_unpack},
    {"7z\xBC\xAF", "a compressed (7z) binary file", advice_to_unpack},
    {"Rar!\x1A", "a compressed (RAR) binary file", advice_to_unpack},
    {{"SQLite format 3\0", 16},
     "a database",
     "if it is Anki's, export the deck with File > Export, as .apkg"},
    {"<!DOCTYPE ", "a web page (HTML)", advice_to_copy},
    {"<!doctype ", "a web page (HTML)", advice_to_copy},
    {"<html", "a web page (HTML)", advice_to_copy},
    {"<?xml ", "an XML document", advice_to_export},
};

/// What follows a UTF-8 byte-order mark and white space.
std::string_view first_content(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
}

std::size_t json_closing_quote(std::string_view text, std::size_t opening) {
    auto at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// A text list soon has a bare word, as "[noun] otter" and "{der} Hund" do. JSON has none, and
/// reaches a quoted key or the end of a line with a string. Damage after that is for the parser
/// to report.
bool starts_as_json(std::string_view text) {
    if (!text.starts_with('[') && !text.starts_with('{'))
        return false;
    // JavaScript's and Python's lists only look like it, and the parser will say where.
    const auto opening = text.substr(0, text.find_first_not_of("[{ \t\r\n"));
    if (text.substr(opening.size()).starts_with('\'') || opening.starts_with("{\n") ||
        (opening.starts_with('[') && opening.find('{') != std::string_view::npos))
        return true;
    // What numbers, true, false and null are made of, and what may stand between values.
    constexpr std::string_view bare = "0123456789+-.Eaeflnrstu, \t\r\n";
    int depth = 0;
    bool has_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (has_string && (byte == '\n' || (byte == ':' && depth > 0)))
            return true;
        if (byte == '[' || byte == '{') {
            ++depth;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '"' && depth > 0) {
            at = json_closing_quote(text, at);
            has_string = true;
        } else if ((depth > 0 ? bare : " \r").find(byte) == std::string_view::npos) {
            return false;
        }
    }
    return has_string || depth > static_cast<int>(max_nesting);
}

bool starts_as_kvtml(std::string_view text) {
    const bool is_xml =
        text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<kvtml");
    return is_xml && text.find("<kvtml") != std::string_view::npos;
}

} // namespace

bool is_container(std::string_view first_bytes) {
    std::string start(first_bytes.substr(0, signature_bytes));
    // In UTF-16, what is left without the mark and the zeros starts as it would in ASCII.
    if (!wide_encoding(start).empty())
        std::erase_if(start, [](char c) { return c == '\0' || c == '\xFE' || c == '\xFF'; });
    const auto text = first_content(start);
    return first_bytes.starts_with("PK\x03\x04") || starts_as_json(text) || starts_as_kvtml(text);
}

void refuse_other_formats(std::string_view first_bytes) {
    for (const auto& format : other_formats)
        if (first_content(first_bytes).starts_with(format.signature))
            throw std::runtime_error(std::string(format.name) +
                                     ", not a text file: " + std::string(format.advice));
}

void refuse_binary(std::string_view first_bytes) {
    const auto block = first_bytes.substr(0, signature_bytes);
    const auto controls = std::ranges::count_if(block, [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1B;
    });
    // A full block may end inside a character.
    auto whole = block;
    for (int cut = 0; cut < 3 && block.size() == signature_bytes && !is_utf8(whole); ++cut)
        whole.remove_suffix(1);
    // One byte in ten of random data is a control character.
    if (block.find('\0') != std::string_view::npos ||
        (controls > 2 && controls * 20 > std::ssize(block) && !is_utf8(whole)))
        throw std::runtime_error("binary data, not a text file: " + std::string(advice_to_export) +
                                 "; for UTF-16 with no byte-order mark, try --encoding UTF-16LE");
}

} // namespace lexicade::importing
